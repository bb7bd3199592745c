import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Navigator } from "../navigator.ts";
import { prepareNavigation } from "../tables/prepare.ts";
import { drawGrid, terrains } from "../testing/grids.ts";
import { isFreeRoute } from "../testing/references.ts";
import { planRoute } from "./plan-route.ts";
import { predictRoute } from "./predict-route.ts";

test("a prediction is a free route from the walker, whatever the budget", async () => {
  await fc.assert(
    fc.property(terrains(30), fc.nat(100), ({ grid, freePoint, anyPoint }, nodeBudget) => {
      const from = freePoint();
      const route = predictRoute(grid, from, anyPoint(), nodeBudget);
      expect(route[0]).toEqual(from);
      expect(isFreeRoute(grid, route)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("with enough budget, nineteen predictions in twenty are exactly the server's route", async () => {
  const samples = await fc.sample(terrains(30), { seed: 2, numRuns: 1000 });
  const agreed = samples.filter(({ grid, freePoint, anyPoint }) => {
    const [from, goal] = [freePoint(), anyPoint()];
    const { route } = planRoute(new Navigator(prepareNavigation(grid)), from, goal);
    return JSON.stringify(predictRoute(grid, from, goal, 900)) === JSON.stringify(route);
  });
  expect(agreed.length).toBeGreaterThan(950);
});

test("a goal off the map predicts staying", () => {
  expect(predictRoute(drawGrid("..."), { x: 1, y: 0 }, { x: 3, y: 0 }, 100)).toEqual([{ x: 1, y: 0 }]);
});
