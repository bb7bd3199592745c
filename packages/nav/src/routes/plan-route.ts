import { isBlocked, isInside } from "../grid.ts";
import type { Navigator } from "../navigator.ts";
import { cellOf, distance, isSamePoint, type Point, routeLength, snapToLattice } from "../point.ts";
import { hasLineOfSight } from "../sight.ts";
import type { GridPath } from "../steps.ts";
import { pullTaut } from "./pull-taut.ts";

export type RouteOutcome = "ok" | "already-there" | "blocked" | "no-route" | "out-of-bounds" | "too-far";

export interface PlanOptions {
  /** The longest taut route allowed, in cells. */
  maxRoute?: number;
  /** Search even when the straight line is free, and report `cost`, `cells` and `opened`. */
  explain?: boolean;
}

export interface RoutePlan extends Partial<GridPath> {
  outcome: RouteOutcome;
  /** Starts at the lattice point nearest to the walker. A single point means staying. */
  route: Point[];
  /** Whether the route is a free straight line, which needs no search. */
  straight: boolean;
  opened?: Point[];
}

/**
 * Answers a request to walk. For `blocked` and `no-route` the route leads to the nearest reachable cell. A goal in the
 * walker's own cell is `already-there`, and is still walked to, since a cell can be wide on screen.
 */
export function planRoute(navigator: Navigator, from: Point, goal: Point, options: PlanOptions = {}): RoutePlan {
  const { maxRoute = Number.POSITIVE_INFINITY, explain = false } = options;
  const { grid } = navigator;
  const start = snapToLattice(from);
  const startCell = cellOf(from);
  const goalCell = cellOf(goal);
  const stay = (outcome: RouteOutcome): RoutePlan => {
    const plan = { outcome, route: [start], straight: false };
    return explain ? { ...plan, cost: 0, cells: [startCell], opened: [] } : plan;
  };
  if (!isInside(grid, startCell.x, startCell.y) || !isInside(grid, goalCell.x, goalCell.y))
    return stay("out-of-bounds");
  if (isBlocked(grid, startCell.x, startCell.y)) return stay("blocked");

  let outcome: RouteOutcome = isSamePoint(startCell, goalCell) ? "already-there" : "ok";
  let end = snapToLattice(goal);
  if (isSamePoint(start, end)) return stay(outcome);
  let straight = hasLineOfSight(grid, start, end);
  if (!straight && navigator.regionOf(startCell) !== navigator.regionOf(goalCell)) {
    outcome = isBlocked(grid, goalCell.x, goalCell.y) ? "blocked" : "no-route";
    end = navigator.nearestReachable(start, end);
    if (isSamePoint(startCell, end)) return stay(outcome);
    straight = hasLineOfSight(grid, start, end);
  }
  if (distance(start, end) > maxRoute) return stay("too-far");
  if (straight && !explain) return { outcome, route: [start, end], straight };

  const opened = explain ? [] : undefined;
  // Pulling a path taut does not halve it, so one twice the limit need not be found in order to be refused.
  const path = navigator.search(startCell, cellOf(end), { opened, maxCost: 2 * maxRoute + 4 });
  if (!path) return stay("too-far");
  const route = straight ? [start, end] : pullTaut(grid, [start, ...path.cells, end]);
  if (routeLength(route) > maxRoute) return stay("too-far");
  return explain ? { outcome, route, straight, ...path, opened } : { outcome, route, straight };
}
