import type { Grid } from "../grid.ts";
import { octileCost } from "../steps.ts";
import { blockedDiagonals } from "./headings.ts";
import { type JumpMap, packedX, packedY } from "./jump-map.ts";
import { JumpList, JumpScanner } from "./jump-scanner.ts";

/** The jumps between jump points. A cell lies on at most four diagonal sweeps, so their number is linear in the map. */
export interface JumpGraph {
  /** Per jump point, its cell, packed. */
  cells: Int32Array;
  /** Per jump point, its `blockedDiagonals`. */
  diagonals: Uint8Array;
  /** Per jump point, where its jumps start; then the number of jumps. */
  firstJumps: Int32Array;
  /** As in a `JumpList`. */
  jumps: Int32Array;
}

export function linkJumpPoints(grid: Grid, jumpMap: JumpMap, cells: Int32Array): JumpGraph {
  const scanner = new JumpScanner(grid, jumpMap);
  const list = new JumpList();
  const diagonals = new Uint8Array(cells.length);
  const firstJumps = new Int32Array(cells.length + 1);
  for (let point = 0; point < cells.length; point++) {
    const x = packedX(cells[point]);
    const y = packedY(cells[point]);
    diagonals[point] = blockedDiagonals(grid, x, y);
    scanner.addJumpsFrom(x, y, list);
    firstJumps[point + 1] = list.length;
  }
  return { cells, diagonals, firstJumps, jumps: list.jumps.subarray(0, list.length) };
}

/** Between packed cells. */
export function jumpCost(from: number, to: number): number {
  return octileCost(packedX(to) - packedX(from), packedY(to) - packedY(from));
}
