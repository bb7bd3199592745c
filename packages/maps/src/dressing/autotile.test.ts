import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cornerMask, createAutotiler, createPicker, neighbourMask } from "./autotile.ts";

const cornersOf = (id) => [0, 1, 2, 3].map((corner) => ((id >> corner) & 1) + 1);
const wangtiles = Array.from({ length: 16 }, (_, tileid) => ({
  tileid,
  wangid: cornersOf(tileid).flatMap((color) => [0, color]),
}));
const tileset = {
  name: "terrain",
  firstgid: 10,
  wangsets: [{ name: "water", wangtiles }],
  tiles: [{ id: 1, probability: 3 }],
};

test("each corner of a chosen tile has the terrain of the cell that it lies on", async () => {
  const autotile = createAutotiler(tileset, "water");
  const property = fc.property(fc.func(fc.boolean()), fc.nat(99), fc.nat(99), (has, x, y) => {
    const clockwiseFromTopRight = [has(x + 1, y), has(x + 1, y + 1), has(x, y + 1), has(x, y)];
    expect(cornersOf(autotile(cornerMask(has, x, y), x, y) - 10)).toEqual(
      clockwiseFromTopRight.map((wet) => (wet ? 2 : 1)),
    );
  });
  await fc.assert(property, { seed: 1 });
});

test("the 256 neighbourhoods of a cell come to 47 shapes", () => {
  const ring = ["0,-1", "1,-1", "1,0", "1,1", "0,1", "-1,1", "-1,0", "-1,-1"];
  const masks = Array.from({ length: 256 }, (_, bits) =>
    neighbourMask((x, y) => Boolean((bits >> ring.indexOf(`${x},${y}`)) & 1), 0, 0),
  );
  expect(new Set(masks).size).toBe(47);
  expect(masks.every((mask, bits) => (mask & 0x55) === (bits & 0x55) && (mask & ~bits) === 0)).toBe(true);
});

test("variants come up as often as their probability says", () => {
  const pick = createPicker(tileset, [0, 1]);
  const picks = Array.from({ length: 10_000 }, (_, at) => pick(at % 100, Math.floor(at / 100)));
  expect(picks.filter((gid) => gid === 11).length / picks.length).toBeCloseTo(0.75, 1);
});

test("a missing terrain set is named", () => {
  expect(() => createAutotiler(tileset, "lava")).toThrow("terrain has no terrain set named lava");
});
