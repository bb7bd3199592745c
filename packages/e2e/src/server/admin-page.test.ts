import { afterAll, beforeAll, expect, test } from "vitest";
import { violationsIn } from "../testing/accessibility.ts";
import { askAdmin, bearing } from "../testing/admin.ts";
import { ADMIN_TOKEN } from "../testing/game.ts";
import { eventually, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

describeWith(["Chromium"], "the host's pages", () => {
  const { open, openTab } = withBrowser();
  let server;
  beforeAll(async () => {
    server = await serveMaps({ "yard.tmj": yardWith(["spawn", 2, 2]), "torn.tmj": "{" }, { password: "芝麻开门" });
  });
  afterAll(() => server.stop());
  const ask = (method, path, body?) => askAdmin(server.url, method, path, body);

  test("on a phone the host signs in, finds a player, bans it and lifts the ban", async () => {
    const name = "<i>Ann</i>";
    const ann = await joinAsPlayer(server.url, { name }, bearing(ADMIN_TOKEN));
    const bob = await joinAsPlayer(server.url, { name: "Bob" }, bearing(ADMIN_TOKEN));
    const { page } = await open(`${server.url}admin`, { viewport: { width: 360, height: 640 } });
    const type = async (label, text) => {
      await page.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
    };
    await type("Admin token", "wrong");
    await page.getByText("not this server's token").waitFor();
    await type("Admin token", ADMIN_TOKEN);
    await page.getByRole("region", { name: "Map problems" }).getByText("torn.tmj").waitFor();
    await type("Shown to every player", "Five minutes left");
    await page.getByText("Players told: 2").waitFor();
    await type("Search by name", "ann");
    await page.getByRole("button", { name: "Ban Bob" }).waitFor({ state: "detached" });
    expect(await violationsIn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.getByRole("button", { name: `Ban ${name}` }).press("Enter");
    await page.getByLabel("Also everyone at 127.0.0.1").check();
    await page.getByText("Players there now: 2").waitFor();
    await page.getByLabel("Also everyone").uncheck();
    await page.getByRole("button", { name: "1 day" }).click();
    await type("Reason", "Cheating");
    await ann.closed;
    expect(ann.heard.host.at(-1)).toMatchObject({ reason: "Cheating", remainingMs: expect.closeTo(86_400_000, -6) });

    await page.reload();
    await page.getByRole("button", { name: "简体中文" }).click();
    await page.getByRole("button", { name: `解除：${name}` }).click();
    await page.getByText("没有人被封禁或禁言").waitFor();
    await page.getByRole("button", { name: "踢出 Bob" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "踢出" }).click();
    await bob.closed;
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(ADMIN_TOKEN);
    await page.getByRole("button", { name: "退出登录" }).click();
    await page.reload();
    await page.getByLabel("管理令牌").waitFor();
  });

  test("a player types the password once, reads what the host says, and stays out when sent out", async () => {
    const title = await open(server.url);
    await title.page.getByText("This server has a password").waitFor();
    const { page, becomes } = await openTab(title.page.context(), `${server.url}?map=yard&name=Cy`);
    await title.page.close();
    for (const password of ["wrong", "芝麻开门"]) {
      await page.getByLabel("Password", { exact: true }).fill(password);
      await page.keyboard.press("Enter");
      await (password === "wrong" ? page.getByText("That is not the password").waitFor() : becomes("online"));
    }
    const [{ id }] = (await ask("GET", "players?search=Cy")).players;
    const text = "<img src=x onerror=alert(1)> $t(close) {{reason}}";
    await ask("POST", "announcements", { text });
    await ask("POST", "sanctions", { kind: "mute", hero: { id }, reason: text });
    await page.getByText(text, { exact: true }).waitFor();
    await page.getByText(`Reason: ${text}`).waitFor();

    let joins = 0;
    page.on("request", (request) => (joins += Number(request.url().endsWith("api/join"))));
    await ask("POST", "kicks", { player: id });
    await page.getByText("You were sent out").waitFor();
    expect(await violationsIn(page)).toEqual([]);
    await ask("POST", "sanctions", { kind: "ban", hero: { id }, minutes: 5 });
    // Longer than a page waits before it first rejoins.
    await page.waitForTimeout(1500);
    expect(joins).toBe(0);
    await page.getByRole("button", { name: "Come back" }).click();
    await eventually(() => page.getByRole("dialog").textContent()).toMatch(/You are banned.*It lasts until/);
  });
});
