import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodePng } from "@surefoot/maps";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { bakeArt } from "./bake-art.ts";
import { bakeLook } from "./creatures/bake-look.ts";
import { LOOKS } from "./creatures/looks.ts";
import { PEOPLE } from "./creatures/people/people.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-art-"));
afterAll(() => rm(folder, { recursive: true }));
const manifest = await bakeArt(folder);
const read = (file) => readFile(join(folder, file));

test("the manifest names exactly the files that were written", async () => {
  const named = JSON.stringify(manifest).match(/[\w.-]+\.(png|json)/g);
  expect((await readdir(folder)).sort()).toEqual([...named, "manifest.json"].sort());
});

test.each(Object.entries(manifest.looks))("%s has every animation in eight directions", async (name, look) => {
  const { frames, animations } = JSON.parse(await read(look.sheet));
  const atlas = decode(await read(look.image));
  const expected = ["idle", "walk"];
  if (!(name in PEOPLE)) expected.push("run", "attack", "windup", "cast", "hurt", "die");
  if (name.startsWith("hero")) expected.push("sweep", "throw");
  if (["rabbit", "deer", "sheep"].includes(name)) expected.push("graze");

  for (const animation of expected) {
    expect(animations[animation].directions).toHaveLength(8);
    for (const sequence of animations[animation].directions) {
      expect(new Set(sequence).size).toBeGreaterThan(1);
      expect(Math.max(...sequence)).toBeLessThan(frames.length);
    }
  }
  expect(atlas.palette).toBeDefined();
  expect(Math.max(atlas.width, atlas.height)).toBeLessThanOrEqual(2048);
});

test("no frame of an effect is empty", async () => {
  const { frames } = JSON.parse(await read(manifest.effects.sheet));
  const { data, width, palette } = decode(await read(manifest.effects.image));
  const isEmpty = ([x, y, columns]) =>
    data.subarray(y * width + x, y * width + x + columns).every((index) => palette[index][3] === 0);
  expect(frames.filter(isEmpty)).toEqual([]);
});

test("a cursor's hotspot is on its drawing, which is small enough for browsers to show anywhere", async () => {
  for (const { file, file2x, hotspot } of Object.values(manifest.cursors)) {
    const { data, width, height, palette } = decode(await read(file));
    expect(Math.max(width, height)).toBeLessThanOrEqual(32);
    expect(palette[data[hotspot.y * width + hotspot.x]][3]).toBe(255);
    expect(decode(await read(file2x)).width).toBe(2 * width);
  }
});

test("baking again gives the same bytes", async () => {
  expect(Buffer.compare(encodePng(bakeLook(LOOKS.rabbit).atlas, 9), await read(manifest.looks.rabbit.image))).toBe(0);
});
