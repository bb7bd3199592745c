import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isBlocked } from "../grid.ts";
import { cellOf, routeLength, snapToLattice } from "../point.ts";
import { plainSearch } from "../search/plain-search.ts";
import { drawGrid, terrains } from "../testing/grids.ts";
import { isFreeRoute, shortestAnyAngle, touchesObstacle } from "../testing/references.ts";
import { pullTaut } from "./pull-taut.ts";

function slackRoute(grid, from, to) {
  const { reached, cells } = plainSearch(grid, cellOf(from), cellOf(to), { nodeBudget: 2000 });
  fc.pre(reached);
  return [from, ...cells, to];
}

test("a taut route keeps its ends, touches no obstacle, is no longer, and bends only where it must", async () => {
  await fc.assert(
    fc.property(terrains(32), fc.boolean(), ({ grid, freeCell, freePoint }, isWhole) => {
      const [from, to] = isWhole ? [freeCell(), freeCell()] : [freePoint(), freePoint()];
      const slack = slackRoute(grid, from, to);
      const route = pullTaut(grid, slack);
      expect([route[0], route.at(-1)]).toEqual([from, to]);
      expect(route.map(snapToLattice)).toEqual(route);
      expect(isFreeRoute(grid, route)).toBe(true);
      expect(routeLength(route)).toBeLessThanOrEqual(routeLength(slack) + 1e-9);
      route.slice(1, -1).forEach((bend, before) => {
        const cell = cellOf(bend);
        expect(isBlocked(grid, cell.x + Math.sign(bend.x - cell.x), cell.y + Math.sign(bend.y - cell.y))).toBe(true);
        expect(touchesObstacle(grid, route[before], route[before + 2])).toBe(true);
      });
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test("taut routes are within half a percent of the shortest at any angle, taken together", async () => {
  let [taut, shortest] = [0, 0];
  await fc.assert(
    fc.property(terrains(28), ({ grid, free, freePoint }) => {
      const [from, to] = [freePoint(), freePoint()];
      taut += routeLength(pullTaut(grid, slackRoute(grid, from, to)));
      shortest += shortestAnyAngle(grid, free, from, to);
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(taut / shortest).toBeLessThan(1.005);
});

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test("a route round the end of a wall hugs its two corners", () => {
  const grid = drawGrid("..#..", "..#..", ".....", ".....");
  expect(pullTaut(grid, points([0, 0], [0, 3], [4, 3], [4, 0]))).toEqual(
    points([0, 0], [1.4375, 1.5625], [2.5625, 1.5625], [4, 0]),
  );
});

test("a route does not stay caught on a tree that the straight line misses", () => {
  const grid = drawGrid(".........", ".........", ".........", "....#....", ".........");
  expect(pullTaut(grid, points([0, 0], [0, 4], [8, 4], [8, 1]))).toEqual(points([0, 0], [8, 1]));
});
