import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createGrid } from "./grid.ts";
import { nearestFreeCell } from "./nearest-cell.ts";
import { distance } from "./point.ts";
import { drawGrid, terrains } from "./testing/grids.ts";

test("no free cell is nearer than the nearest, from on the map or off it", async () => {
  await fc.assert(
    fc.property(terrains(40), fc.constantFrom(0, 0, -30, 30), ({ grid, free, anyPoint }, shift) => {
      const point = { x: anyPoint().x + shift, y: anyPoint().y - shift };
      const nearest = nearestFreeCell(grid, point)!;
      expect(free).toContainEqual(nearest);
      expect(distance(nearest, point)).toBe(Math.min(...free.map((cell) => distance(cell, point))));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a tie goes to the walker's side of the wall", () => {
  const grid = drawGrid("..#..");
  expect(nearestFreeCell(grid, { x: 2, y: 0 }, { x: 0, y: 0 })).toEqual({ x: 1, y: 0 });
  expect(nearestFreeCell(grid, { x: 2, y: 0 }, { x: 4, y: 0 })).toEqual({ x: 3, y: 0 });
});

test("a map without ground has no nearest free cell", () => {
  const grid = createGrid(9, 9, () => true);
  expect(nearestFreeCell(grid, { x: 4, y: 4 })).toBeUndefined();
});
