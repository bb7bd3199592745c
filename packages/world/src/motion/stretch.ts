import { routeLength } from "@surefoot/nav";
import { createMotion, legAt, type Motion, timeAfter, travelledAt } from "./motion.ts";

/** Clients draw others a little in the past, and need the way ahead to last through a stalled link. */
const BEHIND_MS = 600;
const AHEAD_MS = 5000;
const RENEW_BEFORE_END_MS = 2500;

export interface Stretch {
  /** Agrees with the whole motion from a little before the time asked for until well after `renewAtMs`. */
  motion: Motion;
  /** Undefined if the stretch reaches the end. */
  renewAtMs: number | undefined;
}

/** The part of a long walk that matters around `nowMs`. */
export function stretchOf(whole: Motion, nowMs: number): Stretch {
  if (whole.points.length <= 4 || whole.acceleration !== 0) return { motion: whole, renewAtMs: undefined };
  const first = legAt(whole, travelledAt(whole, nowMs - BEHIND_MS)) - 1;
  const last = legAt(whole, travelledAt(whole, nowMs + AHEAD_MS));
  const motion = createMotion({
    startMs: timeAfter(whole, routeLength(whole.points.slice(0, first + 1))),
    points: whole.points.slice(first, last + 1),
    speed: whole.speed,
  });
  return { motion, renewAtMs: last === whole.points.length - 1 ? undefined : motion.endMs - RENEW_BEFORE_END_MS };
}
