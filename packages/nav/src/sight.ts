import { type Grid, OBSTACLE, scanRight } from "./grid.ts";
import { cellAt, distance, type Point, STEPS_PER_CELL, snapToLattice } from "./point.ts";

/**
 * Whether the segment stays clear of every obstacle. Touching an edge or a corner counts as a hit, which also closes
 * the gap between diagonal obstacles. Exact for lattice points: the one division is exact whenever its true result
 * lies on a cell's edge, and otherwise that result is far further from an edge than any rounding error.
 */
export function hasLineOfSight(grid: Grid, from: Point, to: Point): boolean {
  if (!isOnMap(grid, from) || !isOnMap(grid, to)) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const step = dy < 0 ? -1 : 1;
  const firstRow = (dy < 0 ? cellAt(from.y) : firstTouched(from.y)) | 0;
  const lastRow = (dy < 0 ? firstTouched(to.y) : cellAt(to.y)) | 0;
  let enterX = from.x;
  for (let row = firstRow; row !== lastRow + step; row += step) {
    const leaveX = row === lastRow || dy === 0 ? to.x : from.x + ((row + step / 2 - from.y) * dx) / dy;
    const left = firstTouched(dx < 0 ? leaveX : enterX) | 0;
    const right = cellAt(dx < 0 ? enterX : leaveX) | 0;
    if (scanRight(grid, OBSTACLE, row, left, right) <= right) return false;
    if (dy !== 0) enterX = leaveX;
  }
  return true;
}

/** The furthest lattice point toward the target that `from` can see: the snapped target if free, `from` at worst. */
export function castRay(grid: Grid, from: Point, toward: Point): Point {
  const target = snapToLattice(toward);
  if (hasLineOfSight(grid, from, target)) return target;
  const length = distance(from, toward);
  const along = (cells: number): Point => ({
    x: from.x + ((toward.x - from.x) * cells) / length,
    y: from.y + ((toward.y - from.y) * cells) / length,
  });
  let free = 0;
  let blocked = Math.min(length, grid.width + grid.height);
  while (blocked - free > 0.5 / STEPS_PER_CELL) {
    const middle = (free + blocked) / 2;
    if (hasLineOfSight(grid, from, along(middle))) free = middle;
    else blocked = middle;
  }
  // Snapping moves the end sideways, which can swing the ray onto a corner that it only just cleared.
  for (; free > 0; free -= 1 / STEPS_PER_CELL) {
    const end = snapToLattice(along(free));
    if (hasLineOfSight(grid, from, end)) return end;
  }
  return from;
}

function isOnMap(grid: Grid, { x, y }: Point): boolean {
  return x > -0.5 && y > -0.5 && x < grid.width - 0.5 && y < grid.height - 0.5;
}

/** A coordinate on the edge between two cells touches the earlier as well as its own. */
function firstTouched(coordinate: number): number {
  return Math.ceil(coordinate + 0.5) - 1;
}
