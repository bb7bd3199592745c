import type { Point } from "@surefoot/nav";
import { createMotion, directionOf, type Motion } from "./motion.ts";

/**
 * A walk for someone who is at `from` at `startMs`. A route begins on the lattice, a sliver away from there; the start
 * is shifted by the time that the sliver is worth, so that asking again and again gains no ground.
 */
export function walkAlong(route: readonly Point[], from: Point, startMs: number, speed: number): Motion {
  const heading = route.length > 1 ? directionOf(route[0], route[1]) : undefined;
  if (!heading) return createMotion({ startMs, points: [route[0]] });
  const gainedCells = (route[0].x - from.x) * heading.x + (route[0].y - from.y) * heading.y;
  return createMotion({ startMs: Math.ceil(startMs + (1000 * gainedCells) / speed), points: route, speed });
}
