import { CLASSIC_LAYOUTS, orderedGoal } from "@surefoot/puzzles";
import { solve } from "@surefoot/puzzles/solvers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, inYard, withBrowser } from "../testing/game-page.ts";
import { until } from "../testing/player.ts";
import { ARROWS, readBoard } from "../testing/puzzle-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { sitFromTitle } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

describeWith(["Chromium"], "puzzles in the page", () => {
  const { open, play } = withBrowser();
  let server;
  beforeAll(async () => {
    server = await serveMaps({
      "yard.tmj": yardWith(["spawn", 20, 10], ["puzzle", 22, 10, { opens: "vault" }, "lock"]),
    });
  });
  afterAll(() => server.stop());

  test("a gate's puzzle is won by the keyboard, which meanwhile does not steer the hero", async () => {
    const { page, cell } = await play(`${server.url}?map=yard&name=Mei`);
    await page.mouse.click(...inYard(22, 10));
    await page.waitForSelector(".stand:focus");
    const stood = await cell();
    const { steps } = solve({ kind: "tiles", start: await readBoard(page), goal: orderedGoal(3) });
    for (const { direction } of steps) await page.keyboard.press(ARROWS[direction]);
    await page.getByText("The gate is open!").waitFor();
    await page.getByRole("row", { name: /Mei \(you\) 6/ }).waitFor({ state: "attached" });
    await page.waitForSelector(".victory button:focus");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".parlour", { state: "detached" });
    expect(await cell()).toBe(stood);
  });

  test("from the title screen a file is opened, or its fault named, and pieces are dragged, tapped, taken back and solved for a watcher", async () => {
    const { page } = await open(server.url, { viewport: { width: 900, height: 640 }, reducedMotion: "reduce" });
    const button = (name) => page.getByRole("button", { name });
    const counts = () => page.locator("[data-counter=moves] dd, [data-counter=steps] dd").allTextContents();
    const upload = (text) =>
      page.setInputFiles("[type=file]", { name: "mine.dat", mimeType: "text/plain", buffer: Buffer.from(text) });
    const centreOf = async (name) => {
      const { x, y, width, height } = await button(name).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await button("Huarong Dao").click();
    await upload("1 2 3");
    await page.getByText("mine.dat: Line 1: A layout has 20 numbers, but this has 3.").waitFor();
    await upload(`\ufeff${CLASSIC_LAYOUTS[0].board.join(",")}\r\n`);
    await page.getByText("Custom board").waitFor();

    const way = [];
    for (const place of ["row 4, column 2", "row 5, column 2", "row 5, column 3"]) way.push(await centreOf(place));
    await page.mouse.move(...way[0]);
    await page.mouse.down();
    for (const point of way) await page.mouse.move(...point, { steps: 3 });
    await page.mouse.up();
    await eventually(counts).toEqual(["1", "2"]);
    await button("Cao Cao").click();
    await page.getByText("Cao Cao is hemmed in").waitFor();
    await button("Soldier, row 5, column 1").click();
    await button("Free cell, row 4, column 2").click();
    await eventually(counts).toEqual(["2", "4"]);
    await button("Undo").click();
    await eventually(counts).toEqual(["1", "2"]);

    const watcher = await sitFromTitle(server.url, "huarong");
    await watcher.ask("deal", { source: "easy" });
    watcher.room.send("watch", { id: (await until(() => watcher.heard.company.at(-1)?.[0])).id });
    await button("Solver").click();
    await button("Find the shortest solution").click();
    await until(() => watcher.heard.watched.some(({ playback, steps }) => playback === "solution" && steps > 2));
    await watcher.room.leave();
  });
});
