import { type Grid, isBlocked, isInside } from "../grid.ts";
import { nearestFreeCell } from "../nearest-cell.ts";
import { cellOf, isSamePoint, type Point, snapToLattice } from "../point.ts";
import { plainSearch } from "../search/plain-search.ts";
import { hasLineOfSight } from "../sight.ts";
import { pullTaut } from "./pull-taut.ts";

/**
 * The client's guess at what `planRoute` will answer, made without tables. When the budget runs out it heads for the
 * searched cell nearest to the goal. The route is always free; a single point means staying.
 */
export function predictRoute(grid: Grid, from: Point, goal: Point, nodeBudget: number): Point[] {
  const start = snapToLattice(from);
  const startCell = cellOf(from);
  const goalCell = cellOf(goal);
  if (!isInside(grid, goalCell.x, goalCell.y) || isBlocked(grid, startCell.x, startCell.y)) return [start];
  const wanted = snapToLattice(goal);
  const end = isBlocked(grid, goalCell.x, goalCell.y) ? (nearestFreeCell(grid, wanted, start) as Point) : wanted;
  if (isSamePoint(end === wanted ? start : startCell, end)) return [start];
  if (hasLineOfSight(grid, start, end)) return [start, end];
  const { reached, cells } = plainSearch(grid, startCell, cellOf(end), { nodeBudget });
  if (cells.length === 1) return [start];
  return pullTaut(grid, reached ? [start, ...cells, end] : [start, ...cells]);
}
