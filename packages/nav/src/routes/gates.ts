import { type Grid, OBSTACLE, scanLeft, scanRight } from "../grid.ts";
import { cellAt, type Point } from "../point.ts";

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
  let firstX = grid.width;
  let lastX = 0;
  for (const point of points) {
    firstX = Math.min(firstX, cellAt(point.x) | 0);
    lastX = Math.max(lastX, cellAt(point.x) | 0);
  }

  const gates: Gate[] = [];
  let row = cellAt(points[0].y) | 0;
  let left = scanLeft(grid, OBSTACLE, row, cellAt(points[0].x) | 0, firstX) + 1;
  let right = scanRight(grid, OBSTACLE, row, left, lastX) - 1;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    const step = to.y < from.y ? -1 : 1;
    for (const lastRow = cellAt(to.y) | 0; row !== lastRow; row += step) {
      const x = cellAt(from.x + ((row + step / 2 - from.y) * (to.x - from.x)) / (to.y - from.y)) | 0;
      const nextLeft = scanLeft(grid, OBSTACLE, row + step, x, firstX) + 1;
      const nextRight = scanRight(grid, OBSTACLE, row + step, x, lastX) - 1;
      const gate = { row, step, left: Math.max(left, nextLeft), right: Math.min(right, nextRight) };
      const last = gates.length - 1;
      if (last >= 0 && gates[last].step !== step && gates[last].left === gate.left) gates.pop();
      else gates.push(gate);
      left = nextLeft;
      right = nextRight;
    }
  }
  return gates;
}
