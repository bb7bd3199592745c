import type { Grid } from "../grid.ts";
import { type Point, routeLength, snapToLattice } from "../point.ts";
import { hasLineOfSight } from "../sight.ts";
import { threadGates } from "./funnel.ts";
import { gatesAlong } from "./gates.ts";

/** How many hidden bends in a row end the look for a short cut. It keeps the work linear in the route's length. */
const LOOK_AHEAD = 3;
/** Tightening after a short cut can open another, but each round gains less. */
const MAX_ROUNDS = 3;

/**
 * Pulls a free route taut like a string, so that it bends only at the corners of obstacles, one lattice step away.
 * The ends stay, snapped to the lattice, and the result is never longer than a grid path that was passed in.
 */
export function pullTaut(grid: Grid, points: readonly Point[]): Point[] {
  if (points.length < 3) return points.map(snapToLattice);
  let route = tighten(grid, points);
  for (let round = 1; ; round++) {
    // A string stays caught on whichever side of a tree the grid path took, even when the other side is open.
    const cut = takeShortCuts(grid, route);
    if (cut.length === route.length || round === MAX_ROUNDS) return cut;
    route = tighten(grid, cut);
    if (routeLength(route) >= routeLength(cut)) return cut;
  }
}

function tighten(grid: Grid, points: readonly Point[]): Point[] {
  return threadGates(snapToLattice(points[0]), gatesAlong(grid, points), snapToLattice(points[points.length - 1]));
}

function takeShortCuts(grid: Grid, route: readonly Point[]): Point[] {
  const kept = [route[0]];
  for (let from = 0; from < route.length - 1; ) {
    let furthest = from + 1;
    for (let to = from + 2; to < route.length && to <= furthest + LOOK_AHEAD; to++) {
      if (hasLineOfSight(grid, route[from], route[to])) furthest = to;
    }
    kept.push(route[furthest]);
    from = furthest;
  }
  return kept;
}
