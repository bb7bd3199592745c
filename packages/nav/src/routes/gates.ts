import { type Grid, OBSTACLE, scanLeft, scanRight } from "../grid.ts";
import { cellOf, type Point } from "../point.ts";

/** An opening between two rows, through which a route leaves `row` for `row + step`. Columns are inclusive. */
export interface Gate {
  row: number;
  step: number;
  left: number;
  right: number;
}

/**
 * The gates that a free route passes, less those that it enters only to come back through. Every route through the
 * same gates goes the same way round every obstacle, and between two gates lies one unbroken stretch of a row.
 */
export function gatesAlong(grid: Grid, points: readonly Point[]): Gate[] {
  // A taut route stays within the columns of the slack one, so a short route never scans a long row.
  const cells = points.map(cellOf);
  const firstX = cells.reduce((least, cell) => Math.min(least, cell.x), grid.width) | 0;
  const lastX = cells.reduce((most, cell) => Math.max(most, cell.x), 0) | 0;

  const gates: Gate[] = [];
  let row = cells[0].y | 0;
  let left = scanLeft(grid, OBSTACLE, row, cells[0].x | 0, firstX) + 1;
  let right = scanRight(grid, OBSTACLE, row, cells[0].x | 0, lastX) - 1;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    const step = to.y < from.y ? -1 : 1;
    for (; row !== cells[index].y; row += step) {
      const x = Math.floor(from.x + ((row + step / 2 - from.y) * (to.x - from.x)) / (to.y - from.y) + 0.5) | 0;
      const nextLeft = scanLeft(grid, OBSTACLE, row + step, x, firstX) + 1;
      const nextRight = scanRight(grid, OBSTACLE, row + step, x, lastX) - 1;
      const gate = { row, step, left: Math.max(left, nextLeft), right: Math.min(right, nextRight) };
      const previous = gates.at(-1);
      if (previous?.step === -step && previous.left === gate.left) gates.pop();
      else gates.push(gate);
      left = nextLeft;
      right = nextRight;
    }
  }
  return gates;
}
