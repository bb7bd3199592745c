import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { openMap, readTileset } from "@surefoot/maps";
import { addTileset, dressMap, imageTileset, lineArea, MapEditor, paint, terrainsOf } from "@surefoot/maps/editing";
import { isBlocked } from "@surefoot/nav";
import { localSource } from "@surefoot/server/map-files";
import { decode } from "fast-png";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCanvasRig } from "./testing/canvas-rig.ts";
import { dist } from "./testing/game.ts";
import { describeWith } from "./testing/requirements.ts";
import { countDifferences, rasterize } from "./testing/tiled-reference.ts";

const worlds = join(dist, "worlds");
const scratch = mkdtempSync(join(tmpdir(), "surefoot-canvas-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** In the page: each edit is drawn before the next, so that the picture is one that has followed them. */
async function makeMap({ shape, width, height }) {
  const { rig } = window;
  await rig.open(await rig.newMap({ shape, width, height }, rig.source));
  const { editor, canvas } = rig;
  canvas.camera.fit();
  canvas.camera.zoomBy(1 / canvas.camera.zoom);
  const at = (x, y) => ({ x, y });
  const edits = [
    () => rig.paint(editor, rig.inkOf("water"), rig.lineArea(at(2, 2), at(4, 2), 3)),
    () => rig.paint(editor, rig.inkOf("ice"), rig.lineArea(at(8, 2), at(8, 2), 2)),
    () => rig.paint(editor, rig.inkOf("sand"), rig.lineArea(at(0, 0), at(9, 9), 4)),
    () => editor.undo(),
    () => rig.paint(editor, rig.inkOf("road"), rig.lineArea(at(0, 6), at(9, 5), 1)),
    () => rig.placeScenery(editor, rig.gidsOf(editor.document.tilesets[1])[0], at(5, 8)),
    () => rig.moveObjects(editor, rig.objectsIn(editor, { ...at(5, 8), width: 1, height: 1 }), at(2, 0)),
    () => rig.paint(editor, { kind: "free" }, rig.lineArea(at(4, 2), at(4, 2), 1)),
  ];
  for (const edit of edits) {
    edit();
    editor.commit();
    await rig.frame();
  }
}

describeWith(["Chromium", "tmxrasterizer"], "the editor's canvas", () => {
  let rig;
  beforeAll(async () => {
    rig = await openCanvasRig(worlds, { width: 640, height: 320 });
  });
  afterAll(() => rig.close());

  test.each([
    { shape: "square", width: 40, height: 20 },
    { shape: "diamond", width: 10, height: 10 },
  ])("shows a new $shape map, after edits, as Tiled shows the saved file", async (size) => {
    await rig.page.evaluate(makeMap, size);
    const file = join(scratch, "made.tmj");
    const folder = relative(scratch, worlds);
    writeFileSync(file, await rig.page.evaluate((path) => window.rig.save(window.rig.editor.document, path), folder));
    const { document, playable, warnings } = await openMap(file, localSource());
    const ours = decode(await rig.page.screenshot());
    expect(countDifferences(ours, rasterize(file, document, join(scratch, "made.png")))).toBe(0);
    const blocked = [
      [2, 2],
      [4, 2],
      [7, 8],
      [5, 8],
      [8, 2],
    ].map(([x, y]) => isBlocked(playable.grid, x, y));
    expect([blocked, isBlocked(playable.ice, 8, 2)]).toEqual([[true, false, true, false, false], true]);
    expect([warnings, rig.errors]).toEqual([[], []]);
  });

  test("leaves no gap between diamonds when zoomed", async () => {
    const { page } = rig;
    await page.evaluate(makeMap, { shape: "diamond", width: 24, height: 24 });
    for (const zoom of [0.5, 0.75, 1.375]) {
      await page.evaluate(async (wanted) => {
        const { canvas, frame } = window.rig;
        canvas.camera.zoomBy(wanted / canvas.camera.zoom);
        canvas.camera.panBy(3, 2);
        await frame();
      }, zoom);
      const clip = { x: 240, y: 100, width: 160, height: 120 };
      const { data, channels } = decode(await page.screenshot({ clip }));
      const isGap = (_, at) => at % channels === 0 && data.subarray(at, at + 3).join() === "128,128,128";
      expect([zoom, data.filter(isGap).length]).toEqual([zoom, 0]);
    }
  });

  test("zooms about the pointer, pans with the middle button, and finds the cell under the pointer", async () => {
    const { page } = rig;
    await page.evaluate(makeMap, { shape: "diamond", width: 10, height: 10 });
    const cellAt = (clientX, clientY) =>
      page.evaluate((client) => window.rig.canvas.pointAt(client), { clientX, clientY });
    const near = { x: expect.closeTo(3), y: expect.closeTo(1) };
    expect(await cellAt(384, 80)).toEqual(near);
    await page.mouse.move(384, 80);
    await page.mouse.wheel(0, -120);
    await expect.poll(() => page.evaluate(() => window.rig.canvas.camera.zoom)).toBeGreaterThan(1.3);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(354, 100);
    await page.mouse.up({ button: "middle" });
    expect(await cellAt(354, 100)).toEqual(near);
  });
});

test("a map without art keeps its obstacles when it takes the dressing as its own, until a road is laid over them", async () => {
  const shipped = { ...localSource(), read: async (path) => readFileSync(join(worlds, path)) };
  const { document, playable } = await openMap(
    join(import.meta.dirname, "../../../docs/examples/ford.map"),
    localSource(),
  );
  const editor = new MapEditor(document);
  await dressMap(editor, shipped);
  expect(new MapEditor(document).grid).toEqual(playable.grid);
  expect(terrainsOf(document).map(({ name }) => name)).toEqual(expect.arrayContaining(["grass", "hedge", "water"]));

  addTileset(editor, await readTileset("valley-terrain.tsj", shipped));
  const terrain = terrainsOf(document).find(({ name }) => name === "road");
  const blockedInRow = (y) => [...Array(document.width).keys()].filter((x) => isBlocked(editor.grid, x, y));
  const [under, beside] = [blockedInRow(1), blockedInRow(7)];
  paint(editor, { kind: "terrain", terrain }, lineArea({ x: 0, y: 1 }, { x: document.width - 1, y: 1 }, 1));
  expect(under).not.toEqual([]);
  expect([blockedInRow(1), blockedInRow(7)]).toEqual([[], beside]);
});

test("an image becomes a tileset only if its tiles and its mask fit it", async () => {
  const [image, mask] = ["garden.png", "dressing-trees.png"].map((name) => join(worlds, name));
  const make = (art) => imageTileset(localSource(), { image, ...art });
  expect(await make({ colorKey: "#ff00ff" })).toMatchObject({ tilecount: 1, transparentcolor: "#ff00ff" });
  await expect(make({ tileSize: { width: 9000, height: 16 } })).rejects.toThrow("no tile of 9000×16 pixels fits");
  await expect(make({ mask })).rejects.toThrow("but its image is");
});
