import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createGrid } from "../grid.ts";
import { distance } from "../point.ts";
import { terrains } from "../testing/grids.ts";
import { dijkstra, isGridPath } from "../testing/references.ts";
import { plainSearch } from "./plain-search.ts";

test("plain A* finds a shortest path to the goal, or to the reachable cell nearest to it", async () => {
  await fc.assert(
    fc.property(terrains(30), ({ grid, free, freeCell }) => {
      const [from, to] = [freeCell(), freeCell()];
      const lengthTo = dijkstra(grid, from);
      const { reached, cost, cells } = plainSearch(grid, from, to, { nodeBudget: 900 });
      const reachable = free.filter((cell) => Number.isFinite(lengthTo(cell)));
      expect(reached).toBe(Number.isFinite(lengthTo(to)));
      expect(cells[0]).toEqual(from);
      expect(isGridPath(grid, cells)).toBe(true);
      expect(cost).toBeCloseTo(lengthTo(cells.at(-1)!), 9);
      expect(distance(cells.at(-1)!, to)).toBe(Math.min(...reachable.map((cell) => distance(cell, to))));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("its steps close each cell once, after opening it, with its true g and in order of f", async () => {
  await fc.assert(
    fc.property(terrains(20), ({ grid, freeCell }) => {
      const from = freeCell();
      const lengthTo = dijkstra(grid, from);
      const steps = [];
      plainSearch(grid, from, freeCell(), { nodeBudget: 400, onStep: (step) => steps.push(step) });
      const open = new Set([`${from.x},${from.y}`]);
      steps.forEach(({ closed, opened }, index) => {
        expect(open.delete(`${closed.x},${closed.y}`)).toBe(true);
        expect(closed.g).toBeCloseTo(lengthTo(closed), 5);
        expect(closed.f).toBeCloseTo(closed.g + closed.h, 9);
        expect(closed.f).toBeGreaterThanOrEqual(steps[index - 1]?.closed.f ?? 0);
        for (const { x, y } of opened) open.add(`${x},${y}`);
      });
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("it stops at its budget with the best path so far", () => {
  const path = plainSearch(createGrid(2048, 2048), { x: 0, y: 0 }, { x: 2000, y: 0 }, { nodeBudget: 10 });
  expect(path).toMatchObject({ reached: false, cost: 9 });
});
