import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cellOf, snapToLattice } from "./point.ts";

test("snapping moves a point at most one lattice step, and never onto or over its cell's edge", async () => {
  const coordinate = fc.integer({ min: -5000, max: 5000 }).map((hundredths) => hundredths / 100);
  await fc.assert(
    fc.property(fc.record({ x: coordinate, y: coordinate }), (point) => {
      const snapped = snapToLattice(point);
      for (const axis of ["x", "y"]) {
        expect(Number.isInteger(snapped[axis] * 16)).toBe(true);
        expect(Math.abs(snapped[axis] - point[axis])).toBeLessThanOrEqual(1 / 16);
        expect(Math.abs(snapped[axis] - cellOf(point)[axis])).toBeLessThan(0.5);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
