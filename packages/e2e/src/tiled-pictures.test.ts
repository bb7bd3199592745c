import { readFileSync } from "node:fs";
import { join } from "node:path";
import { saveTmj } from "@surefoot/server/map-files";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeRandomMap } from "./testing/random-tiled-map.ts";
import { describeWith } from "./testing/requirements.ts";
import { openTerrainHarness, type TerrainHarness } from "./testing/terrain-harness.ts";
import {
  countDifferences,
  rasterize,
  supportedTiledMaps,
  tiledFolder,
  viewWithoutParallax,
} from "./testing/tiled-reference.ts";

/** What tmxrasterizer 1.8 draws wrongly. */
const WITHOUT_REFERENCE = {
  "tiled/examples/forest/forest.tmx": "it knows no sub-rectangles of images",
  "pytiled_parser/tests/test_data/layer_tests/all_layer_types/map.json": "it repeats images only in the .tmx twin",
};

/** The share of pixels that may differ where objects lie on half pixels, which the two programs round differently. */
const ROUNDED_DIFFERENTLY = {
  "tiled/examples/orthogonal-outside.tmx": 0.001,
  "tiled/examples/sticker-knight/map/sandbox.tmx": 0.01,
};

const LAYOUTS = [
  ...["right-down", "right-up", "left-down", "left-up"].map((renderorder) => ({
    orientation: "orthogonal",
    renderorder,
  })),
  { orientation: "isometric" },
  ...["orthogonal", "isometric", "staggered"].map((orientation) => ({ orientation, infinite: true })),
  { orientation: "isometric", tilewidth: 48 },
  ...["x", "y"].flatMap((staggeraxis) =>
    ["odd", "even"].map((staggerindex) => ({ orientation: "staggered", staggeraxis, staggerindex })),
  ),
];

describeWith(["Chromium", "tmxrasterizer", "the public data"], "a map looks as it does in Tiled", () => {
  let harness: TerrainHarness;
  let folder: string;
  beforeAll(async () => {
    harness = await openTerrainHarness();
    folder = harness.folder;
  });
  afterAll(() => harness?.close());

  async function shareThatDiffers(file, { document, manifest }, timeMs = 0) {
    const reference = rasterize(file, document, join(folder, "reference.png"), timeMs);
    const { box } = reference;
    const ours = await harness.shoot({
      box,
      view: viewWithoutParallax(box, manifest.parallaxOrigin),
      timesMs: [timeMs],
    });
    expect(harness.errors.splice(0)).toEqual([]);
    return countDifferences(ours, reference, manifest.backgroundColor) / (box.width * box.height);
  }

  test.for(supportedTiledMaps().filter((name) => !WITHOUT_REFERENCE[name]))("%s", async (name) => {
    let file = join(tiledFolder, name);
    const opened = await harness.open(file);
    if (opened.manifest.isDressed) {
      const reference = rasterize(file, opened.document, join(folder, "reference.png"));
      const nothing = { channels: 3, data: new Uint8Array(reference.box.width * reference.box.height * 3).fill(128) };
      expect(countDifferences(nothing, reference), "Tiled draws art where the game found none").toBe(0);
      return;
    }
    // tmxrasterizer does not load templates, so it is given a copy in which they are applied.
    if (/template"?[=:]/.test(readFileSync(file, "utf8"))) {
      file = join(folder, "applied.tmj");
      await saveTmj(opened.document, file);
    }
    expect(await shareThatDiffers(file, opened)).toBeLessThanOrEqual(ROUNDED_DIFFERENTLY[name] ?? 0);
  });

  test.for(LAYOUTS.map((layout, seed) => [layout, seed]))(
    "a random map with %j, part way through its animation",
    async ([layout, seed]) => {
      const file = writeRandomMap(folder, seed, layout);
      expect(await shareThatDiffers(file, await harness.open(file), 150 + seed * 100)).toBe(0);
    },
  );
});
