import { join } from "node:path";
import { Navigator, planRoute, prepareNavigation, routeLength } from "@surefoot/nav";
import { isFreeRoute, isGridPath } from "@surefoot/nav/testing";
import { expect, test } from "vitest";
import { describeWith, publicData } from "./testing/requirements.ts";
import { loadScenario, scenarioMaps } from "./testing/scenarios.ts";

const folder = join(publicData, "grids");

describeWith(["the public data"], "the Moving AI scenarios", () => {
  test.each(scenarioMaps(folder))(
    "every row of %s is optimal, and its taut route is free and no longer",
    async (name) => {
      const { grid, queries } = await loadScenario(folder, name);
      const navigator = new Navigator(prepareNavigation(grid));
      expect(queries).toHaveLength(500);
      for (const { from, to, optimalLength } of queries) {
        const { outcome, cost, cells, route } = planRoute(navigator, from, to, { explain: true });
        const row = JSON.stringify({ from, to });
        expect(outcome, row).toBe("ok");
        // The files round their lengths to two decimals or to six digits.
        expect(Math.abs(cost! - optimalLength), row).toBeLessThan(0.0051 + 6e-6 * optimalLength);
        expect([cells![0], cells!.at(-1), route[0], route.at(-1)], row).toEqual([from, to, from, to]);
        expect(isGridPath(grid, cells!) && isFreeRoute(grid, route), row).toBe(true);
        expect(routeLength(route), row).toBeLessThanOrEqual(cost! + 1e-9);
      }
    },
  );
});
