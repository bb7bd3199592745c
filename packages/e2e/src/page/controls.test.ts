import { unpackAction } from "@surefoot/protocol";
import { HERO } from "@surefoot/world";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, inYard, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

/** 80 by 80 cells, empty but for a sealed room whose walls are the rows and columns 44 and 48. */
const field = Array.from({ length: 80 }, (_, y) =>
  Array.from({ length: 80 }, (_, x) => Number(Math.max(Math.abs(x - 46), Math.abs(y - 46)) === 2)),
);

function openGround(orientation: string, size: number, data = Array(size * size).fill(0), spawn = { x: 648, y: 648 }) {
  const yard = JSON.parse(yardWith(["spawn", 0, 0]));
  const [obstacles, things] = yard.layers;
  const area = { width: size, height: size };
  const objects = [{ ...things.objects[0], ...spawn, width: 0, height: 0 }];
  const tiles = orientation === "orthogonal" ? {} : { tilewidth: 64, tileheight: 32 };
  const layers = [
    { ...obstacles, ...area, data },
    { ...things, objects },
  ];
  return JSON.stringify({ ...yard, ...area, ...tiles, orientation, staggeraxis: "y", staggerindex: "odd", layers });
}

describeWith(["Chromium"], "the controls", () => {
  const { play } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    const dozer = { like: "sheep", name: "Dozer", fears: [], health: 10, drops: [{ item: "coin", count: 20 }] };
    const pen = yardWith(["spawn", 14, 11], ["animal", 22, 11, { species: "dozer", radius: 0 }]);
    server = await serveMaps({
      "yard.tmj": yardWith(["spawn", 14, 11]),
      "pen.tmj": pen,
      "fold.tmj": pen,
      "dozer.species.json": JSON.stringify({ ...dozer, behaviours: [{ type: "patrol" }] }),
      "field.tmj": openGround("orthogonal", 80, field.flat()),
      "isometric.tmj": openGround("isometric", 40, undefined, { x: 656, y: 656 }),
      "staggered.tmj": openGround("staggered", 40, undefined, { x: 672, y: 336 }),
    });
  });
  afterAll(() => server.stop());
  const cursorOf = ({ page }) => page.locator("canvas[data-cursor]").getAttribute("data-cursor");

  test("every click gets its outcome and its cursor, and fast clicks at a sealed room never get in", async () => {
    const game = await play(`${server.url}?map=field&name=Clicker`);
    const { mouse } = game.page;
    await mouse.click(320, 200);
    await eventually(game.outcome).toBe("already-there");
    expect(await cursorOf(game)).toBe("walk");
    await mouse.move(320 + 4 * 16, 200 + 5 * 16);
    await eventually(() => cursorOf(game)).toBe("forbidden");
    await mouse.down();
    await mouse.up();
    await eventually(game.outcome).toBe("blocked");
    await eventually(game.cell).toBe("43,45");

    for (let click = 0; click < 20; click++) await mouse.click(320 + 48, 200 + 16);
    await eventually(() => game.page.getByTestId("last-outcome").textContent()).not.toBe("");
    const { x, y } = await game.point("hero-cell");
    expect(Math.max(Math.abs(x - 46), Math.abs(y - 46))).toBeGreaterThan(2);

    await game.page.goto(`${server.url}?map=yard&name=Clicker`);
    await game.becomes("online");
    await mouse.click(320, 20);
    await eventually(game.outcome).toBe("out-of-bounds");
  });

  test("keys steer by their place on the keyboard and slide along a wall, but not from the menu, which leads back", async () => {
    const game = await play(`${server.url}?map=yard&name=Keys`);
    const { page } = game;
    await page.keyboard.press("Escape");
    await page.getByRole("slider", { name: "Volume" }).focus();
    await page.keyboard.type("wasd");
    await page.keyboard.press("Escape");
    expect([await game.cell(), await game.outcome()]).toEqual(["14,11", null]);

    // On a French keyboard the key in A's place types a q.
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: "q" });
    await eventually(game.cell).toBe("11,11");
    await page.keyboard.down("ArrowDown");
    await eventually(game.cell).toBe("0,19");

    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyA", key: "q" });
    await page.keyboard.up("ArrowDown");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Back to the start" }).click();
    await eventually(game.cell).toBe("14,11");
  });

  test("a held button follows the pointer, a double click runs, the right button throws and the wheel zooms", async () => {
    const game = await play(`${server.url}?map=yard&name=Holder`);
    const { mouse } = game.page;
    const onlooker = await joinAsPlayer(server.url, { map: "yard" });
    const [id, hero] = await until(() => [...onlooker.room.state.entities].find(([, { name }]) => name === "Holder"));
    await mouse.move(...inYard(16, 11));
    await mouse.down();
    await mouse.move(...inYard(18, 7));
    await eventually(game.cell).toBe("18,7");
    await mouse.up();
    await mouse.dblclick(...inYard(26, 9));
    await eventually(() => onlooker.motion(Number(id)).speed).toBe(HERO.runPacesPerSecond);
    await mouse.click(...inYard(26, 12), { button: "right" });
    await eventually(() => hero.action && unpackAction(hero.action).name).toBe("stone");
    await mouse.wheel(0, -120);
    await game.page.keyboard.press("F3");
    await eventually(() => game.text("zoom")).toBe("2");
    await onlooker.room.leave();
  });

  test("an animal is picked by its pixels, hunted, and its loot taken", async () => {
    const game = await play(`${server.url}?map=pen&name=Hunter`);
    const [x, y] = inYard(22, 11);
    await game.page.mouse.move(x, y - 10);
    await eventually(() => cursorOf(game)).toBe("attack");
    await game.page.mouse.move(x + 22, y - 28);
    await eventually(() => cursorOf(game)).toBe("walk");
    await game.page.mouse.click(x, y - 10);
    await eventually(async () => (await game.point("hero-cell")).x).toBeGreaterThan(18);
    await eventually(game.outcome).toBe("ok");
    await eventually(() => game.page.getByTitle("Coins").textContent()).not.toBe("Coins0");
    await game.page.keyboard.press("1");
    await eventually(game.outcome).toBe("no-target");
  });

  test.each([
    ["isometric", "20,20", "21,19"],
    ["staggered", "10,20", "11,20"],
  ])("on a map that is %s, each corner of a tile picks that tile", async (map, start, beside) => {
    const game = await play(`${server.url}?map=${map}&name=${map}&status=1`, { viewport: { width: 800, height: 400 } });
    expect(await game.cell()).toBe(start);
    const home = await game.point("hero-pixel");
    for (const [across, down] of [
      [-28, 0],
      [0, -13],
      [28, 0],
      [0, 13],
    ]) {
      const goal = { x: home.x + 64 + across, y: home.y + down };
      const hero = await game.point("hero-pixel");
      await game.page.mouse.click(400 + goal.x - hero.x, 200 + goal.y - hero.y);
      await eventually(async () => {
        const { x, y } = await game.point("hero-pixel");
        return Math.hypot(x - goal.x, y - goal.y);
      }).toBeLessThan(2.5);
      expect(await game.cell()).toBe(beside);
      await game.page.waitForTimeout(400);
    }
  });

  test("the second click of a pair keeps the first one's target, though that is no longer under it", async () => {
    const game = await play(`${server.url}?map=fold&name=Twice`);
    const [x, y] = inYard(22, 11);
    await game.page.mouse.move(x, y - 10);
    await eventually(() => cursorOf(game)).toBe("attack");
    const session = await game.page.context().newCDPSession(game.page);
    const click = { button: "left", x, timestamp: Date.now() / 1000 } as const;
    for (const above of [10, 36]) {
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await session.send("Input.dispatchMouseEvent", { ...click, type, y: y - above });
      }
    }
    await eventually(() => game.page.getByTitle("Coins").textContent()).not.toBe("Coins0");
  });

  test("by touch: a tap walks, a pinch zooms and does not, and the minimap pans", async () => {
    const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
    const game = await play(`${server.url}?map=field&name=Thumb`, phone);
    const { page } = game;
    await page.getByText("Tap anywhere").waitFor();
    await page.touchscreen.tap(180 - 43, 320 + 64);
    await eventually(game.cell).toBe("38,43");

    await page.getByRole("button", { name: "Status" }).tap();
    expect(await game.text("zoom")).toBe("2");
    const session = await page.context().newCDPSession(page);
    const spread = (gap) => [0, 1].map((id) => ({ id, x: 180 + gap * (id - 0.5), y: 420 }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: spread(80) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: spread(160) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => game.text("zoom")).toBe("4");

    const home = await game.point("hero-pixel");
    await page.getByRole("button", { name: /^Map\./ }).tap({ position: { x: 20, y: 20 } });
    await eventually(async () => (await game.point("camera")).x).toBeLessThan(300);
    await page.getByRole("button", { name: "Back to my hero" }).tap();
    await eventually(async () => (await game.point("camera")).x).toBeGreaterThan(home.x - 2);
    expect(await game.cell()).toBe("38,43");
  });
});
