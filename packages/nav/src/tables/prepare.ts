import type { Grid } from "../grid.ts";
import { MAX_SIDE } from "../steps.ts";
import { Flood } from "./flood.ts";
import { buildJumpTable } from "./jump-table.ts";
import { Jumper } from "./jumper.ts";
import { placeLandmarks, planLandmarks } from "./landmarks.ts";
import { labelRegions } from "./regions.ts";
import { createSnapshot, openTables } from "./snapshot.ts";

/**
 * Builds the snapshot that a `Navigator` searches. It is written into `reuse` if that is large enough, and into a new
 * buffer otherwise; nobody may be searching `reuse` meanwhile.
 */
export function prepareNavigation(grid: Grid, reuse?: SharedArrayBuffer): SharedArrayBuffer {
  if (Math.max(grid.width, grid.height) > MAX_SIDE) {
    throw new RangeError(`A grid of ${grid.width}×${grid.height} cells is longer than ${MAX_SIDE} on a side.`);
  }
  const { regions, largestRegion } = labelRegions(grid);
  const { cells, ...jumpTable } = buildJumpTable(grid);
  const jumper = new Jumper(grid, jumpTable);

  // The two largest sections are sized first and then filled in place, which saves a copy of each.
  const firstJumps = new Int32Array(cells.length + 1);
  cells.forEach((cell, point) => {
    firstJumps[point + 1] = jumper.writeJumps(cell, undefined, firstJumps[point]);
  });
  const jumps = firstJumps[cells.length];
  const { jumpPointsByRegion, ...landmarks } = planLandmarks(regions, cells, jumps);
  const landmarkDistances = cells.length * landmarks.landmarkCount;
  const built = { ...grid, ...regions, largestRegion, ...jumpTable, cells, firstJumps, ...landmarks };
  const snapshot = createSnapshot({ ...built, jumps, landmarkDistances }, reuse);

  const tables = openTables(snapshot);
  cells.forEach((cell, point) => {
    jumper.writeJumps(cell, tables.jumps, firstJumps[point]);
  });
  placeLandmarks(new Flood(grid, jumper, tables), cells, jumpPointsByRegion, tables);
  return snapshot;
}
