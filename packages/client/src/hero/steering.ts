import { castRay, cellOf, distance, type Grid, isBlocked, type Point, snapToLattice } from "@surefoot/nav";
import { stepFrom } from "@surefoot/world";

/** Short, so that an opening in the wall is not passed by. */
const SLIDE_CELLS = 1.1;
/** A direction with less than this along an axis does not slide that way. */
const LEAST_SLANT = 0.3;
/** How far to the side an opening may be for someone who meets its edge head on. */
const NUDGE_CELLS = 1.05;

function stepOf(grid: Grid, from: Point, direction: Point, cells: number): Point | undefined {
  const reached = castRay(grid, from, stepFrom(from, direction, cells));
  // The server takes a goal in the walker's own cell as reached already.
  return distance(cellOf(reached), cellOf(from)) > 0 ? reached : undefined;
}

function roundCorner(grid: Grid, from: Point, ahead: Point): Point | undefined {
  const cell = cellOf(from);
  return [1, -1]
    .map((turn) => ({ x: cell.x + ahead.y * turn, y: cell.y + ahead.x * turn }))
    .filter(({ x, y }) => !isBlocked(grid, x, y) && !isBlocked(grid, x + ahead.x, y + ahead.y))
    .map(({ x, y }) => (ahead.x === 0 ? { x, y: from.y } : { x: from.x, y }))
    .sort((one, other) => distance(from, one) - distance(from, other))
    .find((side) => distance(from, side) <= NUDGE_CELLS);
}

/**
 * A short goal for someone pushing in a unit `direction`: straight on, else along the wall in the way, else round its
 * corner. Undefined if there is no getting on.
 */
export function steeringGoal(grid: Grid, position: Point, direction: Point, reachCells: number): Point | undefined {
  const from = snapToLattice(position);
  const axes = [
    { x: Math.sign(direction.x), y: 0, share: Math.abs(direction.x) },
    { x: 0, y: Math.sign(direction.y), share: Math.abs(direction.y) },
  ]
    .filter(({ share }) => share > LEAST_SLANT)
    .sort((one, other) => other.share - one.share);
  return (
    stepOf(grid, from, direction, Math.max(reachCells, 2)) ??
    axes.map((axis) => stepOf(grid, from, axis, SLIDE_CELLS)).find(Boolean) ??
    (axes.length === 1 ? roundCorner(grid, from, axes[0]) : undefined)
  );
}
