import { GROUND, type Grid, scanLeft, scanRight } from "./grid.ts";
import { cellOf, distance, type Point } from "./point.ts";

/** Offers the candidates of row `y` that are nearest to column `x` on each side; none beyond `reach` is needed. */
type RowSearch = (y: number, x: number, reach: number, offer: (x: number) => void) => void;

/**
 * The candidate cell nearest to `goal`, looking at rows outward from it until none can do better. Of equally near
 * cells the one nearest to `walker` wins, so that a click on a thin wall does not lead round to its far side.
 */
export function nearestCell(grid: Grid, goal: Point, walker: Point, searchRow: RowSearch): Point | undefined {
  const cell = cellOf(goal);
  const column = Math.max(0, Math.min(grid.width - 1, cell.x));
  const firstRow = Math.max(0, Math.min(grid.height - 1, cell.y));
  let best: Point | undefined;
  let bestDistance = Number.POSITIVE_INFINITY;
  let y = firstRow;
  const offer = (x: number): void => {
    const candidate = { x, y };
    const away = distance(candidate, goal);
    if (
      away < bestDistance ||
      (best && away === bestDistance && distance(candidate, walker) < distance(best, walker))
    ) {
      best = candidate;
      bestDistance = away;
    }
  };
  for (let rows = 0; rows < grid.height && rows - 1 <= bestDistance; rows++) {
    const reach = Math.min(grid.width, Math.ceil(bestDistance) + 1);
    y = firstRow - rows;
    if (y >= 0) searchRow(y, column, reach, offer);
    y = firstRow + rows;
    if (rows > 0 && y < grid.height) searchRow(y, column, reach, offer);
  }
  return best;
}

/** Needs no tables, and so knows nothing of what can be reached. Ties go to the cell nearest to `walker`. */
export function nearestFreeCell(grid: Grid, point: Point, walker: Point = point): Point | undefined {
  return nearestCell(grid, point, walker, (y, x, reach, offer) => {
    const firstX = Math.max(0, x - reach);
    const lastX = Math.min(grid.width - 1, x + reach);
    const left = scanLeft(grid, GROUND, y, x, firstX);
    if (left >= firstX) offer(left);
    const right = scanRight(grid, GROUND, y, x + 1, lastX);
    if (right <= lastX) offer(right);
  });
}
