import { type Point, predictRoute, routeLength, snapToLattice } from "@surefoot/nav";
import { HERO, type Motion, positionAt, standing, walkAlong } from "@surefoot/world";
import type { Ground } from "../actors/actor.ts";

/** Enough for any walk across the view on an ordinary map, and a few milliseconds at worst. */
export const PREDICTION_NODE_BUDGET = 6000;

export interface Errand {
  goal: Point;
  run: boolean;
}

/** The motion with which the server will most likely answer a move that starts at `startMs`. */
export function predictWalk(
  { grid, projection }: Ground,
  maxRoute: number | undefined,
  before: Motion,
  { goal, run }: Errand,
  startMs: number,
): Motion {
  const from = positionAt(before, startMs);
  const route = predictRoute(grid, from, goal, PREDICTION_NODE_BUDGET);
  if (routeLength(route) > (maxRoute ?? Infinity)) return predictHalt(before, startMs);
  const pacesPerSecond = run ? HERO.runPacesPerSecond : HERO.walkPacesPerSecond;
  return walkAlong(route, from, startMs, pacesPerSecond * projection.cellsPerPace);
}

export function predictHalt(before: Motion, startMs: number): Motion {
  return standing(snapToLattice(positionAt(before, startMs)), startMs);
}
