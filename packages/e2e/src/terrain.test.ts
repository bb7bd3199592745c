import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { seededRandom, writePicture, writeRandomMap } from "./testing/random-tiled-map.ts";
import { describeWith } from "./testing/requirements.ts";
import { openTerrainHarness, type TerrainHarness } from "./testing/terrain-harness.ts";

const BLUE = [0, 0, 200, 255];
const RED = [200, 0, 0, 255];
const HALF_RED = [100, 0, 100].map((value) => expect.closeTo(value, -1));
const BOX = { x: 0, y: 0, width: 220, height: 110 };
const LONG_ENOUGH_TO_FADE = [1000, 2000];

const pixelsIn = (x, y, width, height) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
const BODY = pixelsIn(-6, -36, 12, 36);
const SPEAR = pixelsIn(6, -20, 26, 4);

const colorAt = ({ data, width, channels }, x, y) => [...data.subarray((y * width + x) * channels).subarray(0, 3)];
const isSame = (a, b) => Buffer.compare(a.data, b.data) === 0;

describeWith(["Chromium"], "terrain in the browser", () => {
  let harness: TerrainHarness;
  let folder: string;
  beforeAll(async () => {
    harness = await openTerrainHarness();
    folder = harness.folder;
    writePicture(join(folder, "blue.png"), 16, 16, () => BLUE);
    writePicture(join(folder, "arch.png"), 64, 64, (x, y) => (y > 15 && x > 15 && x < 48 ? [0, 0, 0, 60] : RED));
  });
  afterEach(() => expect(harness.errors.splice(0)).toEqual([]));
  afterAll(() => harness?.close());

  function openLayers(...layers) {
    const file = join(folder, "map.tmj");
    const tiles = ["blue.png", "arch.png"].map((image, id) => ({ id, image }));
    const tilesets = [{ firstgid: 1, name: "art", tilewidth: 16, tileheight: 16, tiles }];
    const sea = { type: "imagelayer", name: "sea", image: "blue.png", repeatx: true, repeaty: true };
    writeFileSync(
      file,
      JSON.stringify({
        orientation: "orthogonal",
        width: 1024,
        height: 32,
        tilewidth: 16,
        tileheight: 16,
        tilesets,
        layers: [sea, ...layers],
      }),
    );
    return harness.open(file);
  }
  const arches = (name) => ({
    type: "objectgroup",
    name,
    objects: [0, 150].map((x) => ({ gid: 2, x, y: 64, width: 64, height: 64 })),
  });

  test.for([
    ["scenery", "behind a pillar", { x: 8, y: 60 }, true],
    ["scenery", "seen through the arch", { x: 32, y: 60 }, false],
    ["scenery", "in front of a pillar", { x: 8, y: 70 }, false],
    ["scenery", "in the arch, with a spear behind the pillar", { x: 32, y: 60, pixels: [...BODY, ...SPEAR] }, true],
    [
      "scenery",
      "slim enough to be seen right beside the pillar",
      { x: 19, y: 60, pixels: pixelsIn(-2, -36, 4, 28) },
      false,
    ],
    ["roofs", "under a pillar", { x: 8, y: 70 }, true],
    ["roofs", "seen through the arch", { x: 32, y: 60 }, false],
  ])("%s with the hero %s", async ([name, , hero, fades]) => {
    await openLayers(arches(name));
    const shot = await harness.shoot({ box: BOX, hero: { pixels: BODY, ...hero }, timesMs: LONG_ENOUGH_TO_FADE });
    expect(colorAt(shot, 8, 40)).toEqual(fades ? HALF_RED : RED.slice(0, 3));
    expect(colorAt(shot, 158, 40), "the other arch").toEqual(RED.slice(0, 3));
    const after = await harness.shoot({ box: BOX, hero: { x: 110, y: 60, pixels: BODY }, timesMs: [3000] });
    expect(colorAt(after, 8, 40)).toEqual(RED.slice(0, 3));
  });

  test.for([0, 0.5, 1])("a layer with parallax %d moves that share of the camera's way", async (parallaxx) => {
    await openLayers({ type: "imagelayer", name: "peak", image: "arch.png", offsetx: 60, parallaxx });
    const leftEdge = async (x) => {
      const shot = await harness.shoot({ box: { ...BOX, x } });
      return Array.from({ length: BOX.width }, (_, column) => colorAt(shot, column, 4)[0]).indexOf(200);
    };
    expect((await leftEdge(0)) - (await leftEdge(40))).toBe(40 * parallaxx);
  });

  test.for([
    ["add", [100, 100, 255]],
    ["multiply", [0, 0, 78]],
    ["screen", [100, 100, 222]],
  ])("a grey layer in %s mode blends with what is under it", async ([mode, expected]) => {
    writePicture(join(folder, "grey.png"), 8, 8, () => [100, 100, 100, 255]);
    await openLayers({ type: "imagelayer", name: "light", image: "grey.png", mode });
    expect(colorAt(await harness.shoot({ box: BOX }), 4, 4)).toEqual(
      expected.map((value) => expect.closeTo(value, -1)),
    );
  });

  test("text is drawn within its box", async () => {
    const text = { text: "脚踏实地 Surefoot, surely", color: "#ff0000", wrap: true, pixelsize: 20 };
    await openLayers({ type: "objectgroup", name: "signs", objects: [{ x: 20, y: 10, width: 100, height: 90, text }] });
    const shot = await harness.shoot({ box: BOX });
    const ink = Array.from({ length: BOX.width * BOX.height }, (_, at) => [
      at % BOX.width,
      Math.floor(at / BOX.width),
    ]).filter(([x, y]) => colorAt(shot, x, y)[0] > 128);
    expect(ink.every(([x, y]) => x >= 20 && x < 120 && y >= 10 && y < 100)).toBe(true);
    expect(
      ink.some(([, y]) => y > 40),
      "a second line",
    ).toBe(true);
  });

  test("a picture wider than any texture is drawn, and only its near parts are fetched and kept", async () => {
    writePicture(join(folder, "scroll.png"), 16_000, 300, (x) => [x >> 8, x & 255, 0, 255]);
    const { manifest } = await openLayers({ type: "imagelayer", name: "scroll", image: "scroll.png" });
    const fetched = [];
    const note = (request) => fetched.push(request.url());
    harness.page.on("request", note);
    const shot = await harness.shoot({ box: { ...BOX, x: 15_300 } });
    harness.page.off("request", note);
    for (const x of [59, 60, 61]) expect(colorAt(shot, x, 9)).toEqual([(15_300 + x) >> 8, (15_300 + x) & 255, 0]);
    expect(fetched.length).toBeLessThan(manifest.pages.length / 4);
    await harness.call("travel", { box: BOX, stepPixels: 200, frames: 60 });
    expect((await harness.call("holdings")).textures).toBeLessThan(manifest.pages.length / 2);
    expect(isSame(await harness.shoot({ box: { ...BOX, x: 15_300 } }), shot)).toBe(true);
  });

  test.for([2, 3, 5])("at zoom %d each art pixel is a square of screen pixels", async (zoom) => {
    await harness.open(
      writeRandomMap(folder, zoom, { orientation: "staggered", staggeraxis: "y", staggerindex: "odd" }),
    );
    const plain = await harness.shoot({ box: BOX });
    const zoomed = await harness.shoot({ box: { ...BOX, x: 1 / zoom }, zoom });
    let wrong = 0;
    for (let y = 0; y < zoomed.height; y++) {
      for (let x = 0; x < zoomed.width - 1; x++) {
        if (`${colorAt(zoomed, x, y)}` !== `${colorAt(plain, Math.floor((x + 1) / zoom), Math.floor(y / zoom))}`)
          wrong++;
      }
    }
    expect(wrong).toBe(0);
  });

  test("a map without art is dressed all over, and each obstacle shows where it is", async () => {
    const random = seededRandom(1);
    const isBlocked = Array.from({ length: 30 }, (_, y) =>
      Array.from({ length: 50 }, (_, x) => x < 8 || (x > 30 && x < 40 && y > 9 && y < 18) || random(4) === 0),
    );
    writeFileSync(join(folder, "table.map"), `50,30\n${isBlocked.map((row) => row.map(Number).join("")).join("\n")}`);
    await harness.open(join(folder, "table.map"));
    const shot = await harness.shoot({ box: { x: 0, y: 0, width: 800, height: 480 } });
    const shareOf = (column, row, isCounted) =>
      Array.from({ length: 256 }, (_, at) => colorAt(shot, column * 16 + (at % 16), row * 16 + (at >> 4))).filter(
        isCounted,
      ).length / 256;
    const cells = isBlocked.flatMap((row, y) => row.map((blocked, x) => ({ x, y, blocked })));
    expect(cells.filter(({ x, y }) => shareOf(x, y, (color) => `${color}` === "128,128,128") > 0.5)).toEqual([]);
    const isGrass = ([red, green, blue]) => green > 150 && green > red + 30 && red > 95 && blue < 110;
    // Away from the two masses, whose trees may be as light as grass.
    const isInTheOpen = ({ x, y }) => x > 11 && (x < 28 || y > 20) && y > 0 && !isBlocked[y - 1][x];
    expect(cells.filter(isInTheOpen).filter(({ x, y, blocked }) => blocked !== shareOf(x, y, isGrass) < 0.6)).toEqual(
      [],
    );
  });

  test("the picture is the same after the WebGL context is lost and restored", async () => {
    await harness.open(writeRandomMap(folder, 1, { orientation: "orthogonal" }));
    const before = await harness.shoot({ box: BOX });
    await harness.call("loseContext");
    expect(isSame(await harness.shoot({ box: BOX }), before)).toBe(true);
  });

  test("pieces that fail at first are fetched again", async () => {
    const { sceneUrl } = await harness.open(writeRandomMap(folder, 1, { orientation: "orthogonal" }));
    const before = await harness.shoot({ box: BOX });
    const failed = new Set();
    await harness.page.route("**/scenes/*", (route) => {
      const isFirst = !failed.has(route.request().url());
      failed.add(route.request().url());
      return isFirst ? route.abort() : route.continue();
    });
    await harness.call("open", sceneUrl);
    expect(isSame(await harness.shoot({ box: BOX }), before)).toBe(true);
    expect(failed.size).toBeGreaterThan(4);
    await harness.page.unrouteAll();
  });

  test("fifty changes of map leave nothing behind", async () => {
    const { sceneUrl } = await harness.open(writeRandomMap(folder, 1, { orientation: "orthogonal" }));
    const devtools = await harness.page.context().newCDPSession(harness.page);
    const afterChanges = async (count) => {
      for (let change = 0; change < count; change++) {
        await harness.call("open", sceneUrl);
        await harness.call("travel", { box: BOX, stepPixels: 0, frames: 1 });
      }
      await harness.call("close");
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
      return { holdings: await harness.call("holdings"), bytes: usedSize + backingStorageSize };
    };
    const before = await afterChanges(3);
    const after = await afterChanges(50);
    expect(after.holdings).toEqual({ ...before.holdings, objects: 0 });
    expect(after.bytes - before.bytes).toBeLessThan(1_000_000);
  });
});
