import { Navigator, prepareNavigation } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { imageFile, openFirst } from "../../testing/memory-source.ts";

const COLOURS = { ".": [255, 255, 255], "#": [0, 0, 0], P: [255, 255, 0] };

/** A picture and its shadow map, with a character for each cell of 8 px. */
function drawn(rows: string[]) {
  const shadow = imageFile(rows[0].length * 8, rows.length * 8, (x, y) => COLOURS[rows[y >> 3][x >> 3]]);
  return { "a.png": shadow, "a.shadow.png": shadow };
}

test("a black line 2 px wide parts the map at any angle, place and cell size", async () => {
  const property = fc.asyncProperty(
    fc.nat(3599),
    fc.nat(159),
    fc.constantFrom(2, 4, 8, 8, 8, 13),
    async (tenths, shift, cellSize) => {
      const [sine, cosine] = [Math.sin((tenths * Math.PI) / 1800), Math.cos((tenths * Math.PI) / 1800)];
      const side = (x, y) => (x - 48) * cosine + (y - 48) * sine + shift / 10 - 8;
      const shadow = imageFile(97, 99, (x, y) => COLOURS[side(x, y) >= -1 && side(x, y) < 1 ? "#" : "."]);
      const { playable } = await openFirst({ "a.png": shadow, "a.shadow.png": shadow, "a.json": { cellSize } });
      const navigator = new Navigator(prepareNavigation(playable.grid));
      const [one, other] = [-40, 40].map((away) =>
        navigator.regionOf({
          x: Math.floor((48 + away * cosine) / cellSize),
          y: Math.floor((48 + away * sine) / cellSize),
        }),
      );
      expect(one * other).toBeGreaterThan(0);
      expect(one).not.toBe(other);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test("specks, yellowish grey and transparency are neither obstacles nor portals", async () => {
  const colourAt = (x, y) => {
    if (x >= 24) return [0, 0, 0, 0];
    if (x >= 16) return [140, 140, 120];
    return y === 3 && x % 8 < 2 ? COLOURS[x < 8 ? "#" : "P"] : [235, 240, 200];
  };
  const { rows, playable } = await openFirst({ "a.png": imageFile(32, 8), "a.shadow.gif": imageFile(32, 8, colourAt) });
  expect([rows, playable.portals]).toEqual([["0000"], []]);
});

test("portals cover exactly the yellow cells, whatever their shape", async () => {
  const row = fc.array(fc.constantFrom(..."PP.#"), { minLength: 6, maxLength: 6 }).map((cells) => cells.join(""));
  const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), async (rows) => {
    const { playable } = await openFirst(drawn(rows));
    const found = playable.portals.flatMap(({ cells }) => cells.map(({ x, y }) => y * 6 + x)).sort((a, b) => a - b);
    expect(found).toEqual([...rows.join("")].flatMap((cell, index) => (cell === "P" ? index : [])));
  });
  await fc.assert(property, { seed: 6 });
});

test("settings go to the patch that they point at, and the others in reading order", async () => {
  const portals = [{ map: "second" }, { at: [4, 4], map: "first", gate: "key" }, { at: [12, 4] }];
  const { playable, warnings } = await openFirst({
    ...drawn(["P.P.", "P...", "..PP"]),
    "a.json": { portals, cellsize: 4 },
  });
  expect(playable.portals.map(({ toMap, gate, cells }) => [toMap, gate, cells.length])).toEqual([
    ["first", "key", 2],
    ["second", undefined, 1],
    [undefined, undefined, 2],
  ]);
  expect(warnings).toEqual([
    expect.stringContaining("a.json, cellsize: not a setting"),
    "a.json, portal 3: there is no yellow patch at 12,4",
  ]);
});

test("a table beside a picture gives its obstacles and its cell size", async () => {
  const { rows, document } = await openFirst({ "a.JPG": imageFile(60, 40), "a.map": "3,2\n010\n001" });
  expect([rows, document.tilewidth]).toEqual([["010", "001"], 20]);
});

test.each([
  ["a.png: a picture needs a shadow map (a.shadow.png)", { "a.png": imageFile(8, 8) }],
  [
    "a.shadow.png, header: the shadow map is 8×9 pixels, but its picture is 8×8",
    { "a.png": imageFile(8, 8), "a.shadow.png": imageFile(8, 9) },
  ],
  [
    "a.png, header: the image is 20000×8 pixels",
    { "a.png": imageFile(20_000, 8), "a.shadow.png": imageFile(20_000, 8) },
  ],
  ["a.png, at 1 px a cell: the map is 3000×8 cells", { "a.png": imageFile(3000, 8), "a.json": { cellSize: 1 } }],
  ["a.json, cellSize: expected number", { ...drawn(["."]), "a.json": { cellSize: "big" } }],
  ["Too big: expected number to be <=1000000", { ...drawn(["."]), "a.json": { spawns: [{ at: [0, 1e308] }] } }],
])("%s", async (message, files) => {
  await expect(openFirst(files)).rejects.toThrow(message);
});
