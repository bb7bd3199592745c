import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createGrid } from "./grid.ts";
import { Navigator } from "./navigator.ts";
import { cellOf, distance } from "./point.ts";
import { prepareNavigation } from "./tables/prepare.ts";
import { drawGrid, seededRandom, terrains } from "./testing/grids.ts";
import { dijkstra, isGridPath } from "./testing/references.ts";

const navigatorOf = (grid) => new Navigator(prepareNavigation(grid));

test.each([
  { maxSide: 12, numRuns: 1000 },
  { maxSide: 48, numRuns: 300 },
  { maxSide: 200, numRuns: 40 },
])("paths are legal and as short as Dijkstra's on grids up to $maxSide a side", async ({ maxSide, numRuns }) => {
  await fc.assert(
    fc.property(terrains(maxSide), ({ grid, freeCell }) => {
      const navigator = navigatorOf(grid);
      const from = freeCell();
      const lengthTo = dijkstra(grid, from);
      return Array.from({ length: 25 }, freeCell).every((to) =>
        [
          [from, to],
          [to, from],
        ].every(([start, goal]) => {
          const path = navigator.search(start, goal);
          if (!path) return lengthTo(to) === Number.POSITIVE_INFINITY;
          const missedEnds = distance(path.cells[0], start) + distance(path.cells.at(-1)!, goal);
          return missedEnds === 0 && isGridPath(grid, path.cells) && Math.abs(path.cost - lengthTo(to)) < 1e-9;
        }),
      );
    }),
    { seed: 1, numRuns },
  );
});

test("regions and the nearest reachable cell agree with a flood fill", async () => {
  await fc.assert(
    fc.property(terrains(30), ({ grid, free, freePoint, anyPoint }) => {
      const navigator = navigatorOf(grid);
      const [from, goal] = [freePoint(), anyPoint()];
      const lengthTo = dijkstra(grid, cellOf(from));
      const reachable = free.filter((cell) => Number.isFinite(lengthTo(cell)));
      const cellsIn = (region) => free.filter((cell) => navigator.regionOf(cell) === region);
      expect(cellsIn(navigator.regionOf(from))).toEqual(reachable);
      expect(cellsIn(navigator.largestRegion).length).toBeGreaterThanOrEqual(reachable.length);
      const nearest = navigator.nearestReachable(from, goal);
      expect(reachable).toContainEqual(nearest);
      expect(distance(nearest, goal)).toBe(Math.min(...reachable.map((cell) => distance(cell, goal))));
    }),
    { seed: 2, numRuns: 400 },
  );
});

test("a path of half a million steps, beyond what landmark distances can hold, is still the shortest", () => {
  const random = seededRandom(3);
  const isWall = (x, y) => (y % 4 === 3 ? x !== (y % 8 === 3 ? 1499 : 0) : y % 4 === 1 && random() < 0.02);
  const grid = createGrid(1500, 1399, isWall);
  const navigator = navigatorOf(grid);
  const from = { x: 0, y: 0 };
  const lengthTo = dijkstra(grid, from);
  expect(lengthTo({ x: 700, y: 1398 })).toBeGreaterThan(500_000);
  for (const y of [2, 400, 802, 1398]) {
    expect(navigator.search(from, { x: 700, y })!.cost).toBeCloseTo(lengthTo({ x: 700, y }), 4);
    expect(navigator.search({ x: 700, y }, from)!.cost).toBeCloseTo(lengthTo({ x: 700, y }), 4);
  }
});

test("more than 65,535 regions stay apart", () => {
  const navigator = navigatorOf(createGrid(512, 512, (x, y) => (x + y) % 2 === 1));
  expect(navigator.regionOf({ x: 511, y: 511 })).toBe(131_072);
  expect(navigator.search({ x: 0, y: 0 }, { x: 0, y: 256 })).toBeUndefined();
  expect(navigator.nearestReachable({ x: 0, y: 0 }, { x: 511, y: 511 })).toEqual({ x: 0, y: 0 });
});

test("a map one cell wide or high can be walked from end to end", () => {
  expect(navigatorOf(createGrid(3000, 1)).search({ x: 0, y: 0 }, { x: 2999, y: 0 })!.cost).toBe(2999);
  expect(navigatorOf(createGrid(1, 3000)).search({ x: 0, y: 2999 }, { x: 0, y: 0 })!.cost).toBe(2999);
});

test("a map without ground has no region and no path", () => {
  const navigator = navigatorOf(drawGrid("##", "##"));
  expect(navigator.largestRegion).toBe(0);
  expect(navigator.search({ x: 0, y: 0 }, { x: 0, y: 0 })).toBeUndefined();
});

test("a search reports the jump points that it opened", () => {
  const opened = [];
  navigatorOf(drawGrid(".#.", ".#.", "...")).search({ x: 0, y: 0 }, { x: 2, y: 0 }, { opened });
  expect(opened).toEqual([
    { x: 0, y: 2 },
    { x: 2, y: 2 },
  ]);
});
