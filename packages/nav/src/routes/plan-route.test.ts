import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isBlocked } from "../grid.ts";
import { Navigator } from "../navigator.ts";
import { cellOf } from "../point.ts";
import { prepareNavigation } from "../tables/prepare.ts";
import { drawGrid, terrains } from "../testing/grids.ts";
import { dijkstra, isFreeRoute } from "../testing/references.ts";
import { planRoute } from "./plan-route.ts";

const yard = new Navigator(prepareNavigation(drawGrid("..#..#.", "..#..#.", ".....#.")));
const home = { x: 0, y: 0 };

test.each([
  ["ok", { x: 4, y: 0 }, { x: 4, y: 0 }],
  ["already-there", { x: 0.25, y: 0 }, { x: 0.25, y: 0 }],
  ["blocked", { x: 2, y: 0 }, { x: 1, y: 0 }],
  ["no-route", { x: 6, y: 1 }, { x: 4, y: 1 }],
])("%s walks as near to the goal as it can", (outcome, goal, end) => {
  const plan = planRoute(yard, home, goal);
  expect([plan.outcome, plan.route.at(-1)]).toEqual([outcome, end]);
});

test.each([
  ["already-there", home, home],
  ["out-of-bounds", home, { x: 7, y: 0 }],
  ["out-of-bounds", home, { x: Number.NaN, y: 0 }],
  ["blocked", { x: 2, y: 0 }, home],
  ["no-route", { x: 4, y: 1 }, { x: 6, y: 1 }],
])("%s from %o to %o stays", (outcome, from, goal) => {
  expect(planRoute(yard, from, goal)).toEqual({ outcome, route: [from], straight: false });
  expect(planRoute(yard, from, goal, { explain: true })).toMatchObject({ cost: 0, cells: [from], opened: [] });
});

test("the limit applies to the length of the route, not to the distance", () => {
  expect(planRoute(yard, home, { x: 4, y: 0 }, { maxRoute: 5 })).toMatchObject({ outcome: "too-far", route: [home] });
  expect(planRoute(yard, home, { x: 4, y: 0 }, { maxRoute: 5.5 }).outcome).toBe("ok");
});

test("a free straight line is searched only to explain it", () => {
  const goal = { x: 1, y: 2 };
  expect(planRoute(yard, home, goal)).toEqual({ outcome: "ok", route: [home, goal], straight: true });
  expect(planRoute(yard, home, goal, { explain: true })).toMatchObject({ route: [home, goal], cost: 1 + Math.SQRT2 });
});

test("any request gets a free route and the outcome that a flood fill gives", async () => {
  await fc.assert(
    fc.property(terrains(40), ({ grid, freePoint, anyPoint }) => {
      const navigator = new Navigator(prepareNavigation(grid));
      const from = freePoint();
      const lengthTo = dijkstra(grid, cellOf(from));
      for (const goal of Array.from({ length: 20 }, anyPoint)) {
        const cell = cellOf(goal);
        const { outcome, route } = planRoute(navigator, from, goal);
        expect(route[0]).toEqual(from);
        expect(isFreeRoute(grid, route)).toBe(true);
        if (Number.isFinite(lengthTo(cell))) {
          expect([outcome, route.at(-1)]).toEqual([lengthTo(cell) === 0 ? "already-there" : "ok", goal]);
        } else expect(outcome).toBe(isBlocked(grid, cell.x, cell.y) ? "blocked" : "no-route");
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
