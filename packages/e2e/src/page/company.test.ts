import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, inYard, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { startRelay } from "../testing/relay.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const MARKUP = "<img src=x onerror=alert(1)> {{name}} $t(close) مرحبا";

describeWith(["Chromium"], "playing together", () => {
  const { open, play } = withBrowser("--host-resolver-rules=MAP classroom.test 127.0.0.1");
  let server: Awaited<ReturnType<typeof serveMaps>>;
  let relay: Awaited<ReturnType<typeof startRelay>>;
  beforeAll(async () => {
    server = await serveMaps({
      "yard.tmj": yardWith(["spawn", 18, 11], ["portal", 24, 11, { map: "cellar" }]),
      "cellar.tmj": yardWith(["spawn", 18, 11], ["npc", 24, 11, { says: MARKUP }, "Bob.the: cooper"]),
      "valley.tmj": yardWith(["spawn", 18, 11], ["npc", 27, 11, { species: "elder" }, "elder"]),
      "attic.tmj": yardWith(["spawn", 18, 11], ["portal", 21, 11, { map: "nowhere" }]),
    });
    relay = await startRelay(server.url);
  });
  afterAll(async () => {
    relay.stop();
    await server.stop();
  });
  const press = ({ page }, name) => page.getByRole("button", { name, exact: true }).click();

  test("four browsers in a classroom form a party from one link, and keep together through a portal and an outage", async () => {
    const outsider = await joinAsPlayer(server.url, { map: "cellar" });
    const host = await play(`${relay.url.replace("127.0.0.1", "classroom.test")}?map=yard&name=Teacher`);
    await press(host, "Company");
    await press(host, "Start one in a private world");
    await press(host, "Copy");
    await press(host, "Close");
    await host.page.keyboard.press("Enter");
    await host.page.keyboard.press("Control+V");
    const link = await host.page.getByTestId("chat-input").inputValue();
    await host.page.keyboard.press("Escape");
    expect(link).toMatch(/^http:\/\/classroom\.test:\d+\/\?party=[\w-]+$/);

    const party = [host];
    for (const name of ["小红", "Zoë", "ليلى"]) {
      const pupil = await open(link);
      await pupil.page.getByLabel("Your name").fill(name);
      await pupil.page.keyboard.press("Enter");
      await pupil.becomes("online");
      party.push(pupil);
    }
    async function areTogetherIn(map: string) {
      for (const member of party) {
        await member.page.getByRole("heading", { name: map }).waitFor();
        await member.becomes("online");
        await eventually(() => member.text("players-here")).toBe("4");
        await eventually(() =>
          member.page.getByRole("region", { name: "Party" }).getByRole("progressbar").count(),
        ).toBe(3);
      }
    }
    await areTogetherIn("yard");
    await host.page.keyboard.press("g");
    await party[1].page.getByText("Teacher marked a spot").waitFor();

    for (const member of party) await member.page.mouse.click(...inYard(24, 11));
    await areTogetherIn("cellar");
    relay.become("down");
    await host.becomes("reconnecting");
    relay.become("up");
    await areTogetherIn("cellar");
    expect(outsider.room.state.players).toBe(1);
    await outsider.room.leave();
  });

  test("chat is text in any script, never steers, waits for an input method, and can be muted", async () => {
    const game = await play(`${server.url}?map=yard&name=Talker`);
    const { page } = game;
    const session = await page.context().newCDPSession(page);
    await page.keyboard.press("Enter");
    await page.keyboard.type("wasd 1");
    await session.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await session.send("Input.insertText", { text: "你好" });
    await page.keyboard.press("Enter");
    await eventually(() => game.text("chat-log")).toBe("Talker wasd 1你好");
    expect([await game.cell(), await game.outcome()]).toEqual(["18,11", null]);

    const other = await joinAsPlayer(server.url, { map: "yard", name: "<b>Pest</b>" });
    other.room.onMessage("*", () => {});
    other.room.send("chat", { channel: "nearby", text: MARKUP });
    await eventually(() => page.getByText(MARKUP).count()).toBe(2);
    await page.keyboard.press("Enter");
    await press(game, "Mute <b>Pest</b>");
    await eventually(() => page.getByText(MARKUP).count()).toBe(0);
    await other.room.leave();
  });

  test("after several changes of map a talk opens once, in the host's own words, and the menu leads out", async () => {
    const game = await play(`${server.url}?map=cellar&name=Guest`);
    const arrivesIn = (name) => game.page.getByRole("heading", { name, exact: true }).waitFor();
    for (let trip = 0; trip < 2; trip++) {
      await press(game, "Menu");
      await press(game, "Back to yard");
      await arrivesIn("yard");
      await game.page.mouse.click(...inYard(24, 11));
      await arrivesIn("cellar");
    }
    await game.page.keyboard.press("e");
    await arrivesIn("Bob.the: cooper");
    expect(await game.page.getByText(MARKUP).count()).toBe(1);
    await game.page.keyboard.press("e");
    await eventually(() => game.page.getByText(MARKUP).count()).toBe(0);
  });

  test("the first quest is done by a click, and its reward goes with the hero's key to another browser", async () => {
    const game = await play(`${server.url}?map=valley&name=Pilgrim`);
    const { page } = game;
    await page.getByText("Find Elder Wen").waitFor();
    const [x, y] = inYard(27, 11);
    await page.mouse.move(x, y - 20);
    await page.locator("canvas[data-cursor=normal]").waitFor();
    await eventually(async () => {
      await page.mouse.click(x, y - 20);
      return page.getByText("A traveller, and with a spear!").count();
    }).toBe(1);
    await page.getByText("Hunt piglets").waitFor();

    await press(game, "Menu");
    await page.getByText("Your hero's key").click();
    const key = await page.getByRole("textbox", { name: "Your hero's key" }).inputValue();
    const elsewhere = await open(server.url);
    await press(elsewhere, "Continue with a key");
    await elsewhere.page.getByLabel("Your hero's key").fill(` ${key} `);
    await elsewhere.page.keyboard.press("Enter");
    await elsewhere.page.getByRole("button", { name: /^Herb/ }).waitFor();
    expect(elsewhere.page.url()).toBe(`${server.url}?map=valley&name=Pilgrim`);
  });

  test("a party member far from the speaker reads a quest's dialogue to its end", async () => {
    const leader = await joinAsPlayer(server.url, { map: "valley", party: "start-private" });
    const game = await play(`${server.url}?party=${leader.party.invite}&name=Straggler`);
    await game.page.mouse.click(...inYard(12, 11));
    await leader.go(25, 11);
    await leader.arrival();
    await eventually(game.cell).toBe("12,11");
    const [elder] = [...leader.room.state.entities].find(([, { name }]) => name === "elder")!;
    leader.room.send("talk", { target: Number(elder) });
    for (const button of [/^Next/, /^Next/, /^Farewell/]) await game.page.getByRole("button", { name: button }).click();
    await eventually(() => game.page.locator(".conversation").count()).toBe(0);
    await leader.room.leave();
  });

  test("a portal that leads nowhere says so", async () => {
    const game = await play(`${server.url}?map=attic&name=Curious`);
    await game.page.mouse.click(...inYard(21, 11));
    await eventually(() => game.page.getByText("The portal will not open. There is no such map.").count()).toBe(1);
  });

  test("a key's hero is kept beside this browser's hero of the same name", async () => {
    const newcomer = await joinAsPlayer(server.url, { name: "Twin", map: "yard" });
    await newcomer.room.leave();
    const game = await play(`${server.url}?map=yard&name=Twin`);
    const { page } = game;
    const keyOf = async (name) => {
      await page.goto(`${server.url}?name=${name}`);
      await press(game, "Menu");
      await page.getByText("Your hero's key").click();
      return page.getByRole("textbox", { name: "Your hero's key" }).inputValue();
    };
    const residentKey = await keyOf("Twin");
    await page.goto(server.url);
    await press(game, "Continue with a key");
    await page.getByLabel("Your hero's key").fill(newcomer.key);
    await page.keyboard.press("Enter");
    await page.waitForURL(/name=Twin\+2$/);
    expect([await keyOf("Twin"), await keyOf("Twin 2")]).toEqual([residentKey, newcomer.key]);
  });
});
