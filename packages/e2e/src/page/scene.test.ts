import { decode } from "fast-png";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, inYard, WIDE_WINDOW, withBrowser } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const isGrass = (red, green, blue) => green > red + 20 && green > blue + 40;
const isRangersRobe = (red, green, blue) => blue > green + 50 && red > green + 15 && blue > red + 25;

describeWith(["Chromium"], "the scene", () => {
  const { open, play } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    const portalTo = (map) => yardWith(["spawn", 20, 10], ["portal", 20, 10, { map }]);
    const maps = {
      "yard.tmj": yardWith(["spawn", 18, 11]),
      "east.tmj": portalTo("west"),
      "west.tmj": portalTo("east"),
    };
    server = await serveMaps(maps, { startMap: "valley" });
  });
  afterAll(() => server.stop());

  test("two players meet in the valley, among animals, and one sees the other walk", async () => {
    const watcher = await open(`${server.url}?status=1`, { viewport: WIDE_WINDOW, locale: "zh-CN" });
    await watcher.page.getByTitle("渔夫").click();
    await watcher.page.getByLabel("你的名字").fill("<b>小明</b>");
    await watcher.page.keyboard.press("Enter");
    await watcher.becomes("online");
    await watcher.page.getByText("<b>小明</b>").waitFor();

    const walker = await open(server.url);
    await walker.page.getByRole("img", { name: "1 playing" }).waitFor();
    await walker.page.getByTitle("Ranger").click();
    await walker.page.getByRole("button", { name: "Set out" }).click();
    await walker.becomes("online");
    await eventually(() => watcher.text("players-here")).toBe("2");

    const ahead = { x: 400 + 50, y: 120, width: 130, height: 160 };
    const before = await watcher.countPixels(ahead, isRangersRobe);
    await walker.page.mouse.click(320 + 112, 200);
    await eventually(() => watcher.countPixels(ahead, isRangersRobe)).toBeGreaterThan(before + 25);

    await watcher.page.mouse.move(400, 300);
    await eventually(async () => Number(await watcher.text("actors-in-view"))).toBeGreaterThan(2);
  });

  test("the overlays show the last search, and its replay can be stepped through", async () => {
    const viewport = { width: 1100, height: 400 };
    const game = await play(`${server.url}?map=yard&name=Curious&status=1`, { viewport });
    const { page } = game;
    for (const box of await page.getByRole("checkbox").all()) await box.check();
    await page.mouse.click(...inYard(8, 11, viewport));
    await page.getByRole("slider", { name: "Step" }).press("End");
    // Round the foot of the wall: 10 across, and 4 down and up again, with 5 of those steps diagonal.
    await page.getByText(`g ${(8 + 5 * Math.SQRT2).toFixed(1)} + h 0.0`).waitFor();
    await page.getByRole("button", { name: "One step back" }).click();
    await page.getByText("+ h 1.0").waitFor();
    const [x, y] = inYard(10, 5, viewport);
    expect(await game.countPixels({ x, y, width: 4, height: 4 }, (red, green) => red > green + 30)).toBe(16);
  });

  test("a lost WebGL context comes back with the scene in it", async () => {
    const game = await play(`${server.url}?map=yard&name=Lost`);
    const grass = () => game.countPixels({ x: 360, y: 150, width: 60, height: 60 }, isGrass);
    await eventually(grass).toBeGreaterThan(1000);
    const losing = await game.page.evaluateHandle(() => {
      const canvas = document.querySelector<HTMLCanvasElement>("canvas[data-cursor]")!;
      return canvas.getContext("webgl")!.getExtension("WEBGL_lose_context")!;
    });
    await losing.evaluate((extension) => extension.loseContext());
    await eventually(grass).toBe(0);
    await losing.evaluate((extension) => extension.restoreContext());
    await eventually(grass).toBeGreaterThan(1000);
  });

  test.each([1.25, 2, 3])("at pixel ratio %d in an odd window, every art pixel is a whole square", async (ratio) => {
    const options = { viewport: { width: 401, height: 333 }, deviceScaleFactor: ratio };
    const game = await play(`${server.url}?map=yard&name=Sharp&status=1`, options);
    const zoom = Number(await game.text("zoom"));
    await game.page.keyboard.press("F3");
    await game.page.mouse.click(230, 150);
    await eventually(game.outcome).toBe("ok");
    await game.page.waitForTimeout(600);
    const { data, width, height, channels } = decode(
      await game.page.screenshot({ clip: { x: 12, y: 108, width: 112, height: 60 } }),
    );
    const green = (x, y) => data[(y * width + x) * channels + 1];
    const edges = { across: new Set(), down: new Set() };
    for (let y = 1; y < height; y++) {
      for (let x = 1; x < width; x++) {
        if (green(x, y) !== green(x - 1, y)) edges.across.add(x % zoom);
        if (green(x, y) !== green(x, y - 1)) edges.down.add(y % zoom);
      }
    }
    expect([zoom > 1, edges.across.size, edges.down.size]).toEqual([true, 1, 1]);
  });

  test("a portal underfoot works on a click only, and fifty crossings leave memory flat", async () => {
    const game = await play(`${server.url}?map=east&name=Commuter`, { reducedMotion: "reduce" });
    const session = await game.page.context().newCDPSession(game.page);
    async function cross(times: number) {
      for (let crossing = 0; crossing < times; crossing++) {
        await game.page.mouse.click(...inYard(20, 10));
        await game.page.getByRole("heading", { name: crossing % 2 === 0 ? "west" : "east" }).waitFor();
        await game.becomes("online");
      }
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
      return { bytes: usedSize + backingStorageSize, ...(await session.send("Memory.getDOMCounters")) };
    }
    const early = await cross(10);
    const late = await cross(40);
    expect(late.bytes - early.bytes).toBeLessThan(1_500_000);
    expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(20);
    expect(late.nodes - early.nodes).toBeLessThan(20);
  });
});
