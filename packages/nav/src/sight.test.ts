import * as fc from "fast-check";
import { expect, test } from "vitest";
import { distance, snapToLattice } from "./point.ts";
import { castRay, hasLineOfSight } from "./sight.ts";
import { drawGrid, terrains } from "./testing/grids.ts";
import { touchesObstacle } from "./testing/references.ts";

test("line of sight agrees with exact geometry, on cell edges and corners and off the map too", async () => {
  await fc.assert(
    fc.property(terrains(14), fc.constantFrom(1, 2, 16), ({ grid, below }, steps) => {
      const coordinate = (side) => below((side + 1) * steps + 1) / steps - 1;
      const point = () => ({ x: coordinate(grid.width), y: coordinate(grid.height) });
      return Array.from({ length: 200 }, () => [point(), point()]).every(
        ([a, b]) => hasLineOfSight(grid, a, b) === !touchesObstacle(grid, a, b),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("nobody sees between two diagonal obstacles, or to a point that is not a number", () => {
  const grid = drawGrid(".#", "#.");
  expect(hasLineOfSight(grid, { x: 0, y: 0 }, { x: 1, y: 1 })).toBe(false);
  expect(hasLineOfSight(grid, { x: 0, y: 0 }, { x: Number.NaN, y: 0 })).toBe(false);
});

test("a ray ends on the lattice, in sight, and on its way to the target", async () => {
  await fc.assert(
    fc.property(terrains(30), ({ grid, freePoint, anyPoint }) => {
      const [from, target] = [freePoint(), anyPoint()];
      const end = castRay(grid, from, target);
      expect(end).toEqual(touchesObstacle(grid, from, target) ? snapToLattice(end) : target);
      expect(touchesObstacle(grid, from, end)).toBe(false);
      expect(distance(from, end) + distance(end, target)).toBeLessThan(distance(from, target) + 0.2);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("a ray stops one lattice step short of a thin wall, however far it is aimed", () => {
  const grid = drawGrid("...#...");
  const from = { x: 0, y: 0 };
  for (const x of [3, 6, 1e12]) expect(castRay(grid, from, { x, y: 0 })).toEqual({ x: 2.4375, y: 0 });
  for (const x of [Number.NaN, Number.POSITIVE_INFINITY]) expect(castRay(grid, from, { x, y: 0 })).toEqual(from);
});
