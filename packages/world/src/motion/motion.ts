import { distance, type Point, routeLength } from "@surefoot/nav";

/**
 * Where something is at every moment from `startMs` on. The server sends motions rather than positions, and both
 * sides read them with the functions here, in closed form: nothing depends on a tick rate or a frame rate.
 */
export interface Motion {
  readonly startMs: number;
  /** The way over the ground, on the navigation lattice. A single point stands still. */
  readonly points: readonly Point[];
  /** Cells per second at the start. */
  readonly speed: number;
  /** Cells per second squared. Friction is negative. */
  readonly acceleration: number;
  /** Upward speed at the start, in paces per second. */
  readonly lift: number;
  /** Cells covered in all: the whole way, unless friction ends it sooner. */
  readonly length: number;
  readonly endMs: number;
}

export type MotionPlan = Pick<Motion, "startMs" | "points"> & Partial<Pick<Motion, "speed" | "acceleration" | "lift">>;

/** Rates are whole multiples of one part in this many, so that they cross the wire exactly. */
export const RATE_STEPS = 256;

function exactRate(rate: number): number {
  return Math.round(rate * RATE_STEPS) / RATE_STEPS || 0;
}

function secondsToCover(cells: number, speed: number, acceleration: number): number {
  if (cells === 0) return 0;
  const finalSpeed = Math.sqrt(Math.max(0, speed * speed + 2 * acceleration * cells));
  return (2 * cells) / (speed + finalSpeed);
}

export function createMotion(plan: MotionPlan): Motion {
  const startMs = Math.round(plan.startMs);
  const speed = exactRate(plan.speed ?? 0);
  const acceleration = exactRate(plan.acceleration ?? 0);
  let length = routeLength(plan.points);
  if (acceleration < 0) length = Math.min(length, (speed * speed) / (-2 * acceleration));
  else if (speed === 0 && acceleration === 0) length = 0;
  const endMs = startMs + 1000 * secondsToCover(length, speed, acceleration);
  return { startMs, points: plan.points, speed, acceleration, lift: exactRate(plan.lift ?? 0), length, endMs };
}

export function standing(at: Point, startMs: number): Motion {
  return createMotion({ startMs, points: [at] });
}

export function isMoving(motion: Motion, timeMs: number): boolean {
  return timeMs < motion.endMs && motion.length > 0;
}

/** Cells covered by `timeMs`. */
export function travelledAt(motion: Motion, timeMs: number): number {
  if (timeMs >= motion.endMs) return motion.length;
  const seconds = Math.max(0, timeMs - motion.startMs) / 1000;
  return seconds * (motion.speed + (motion.acceleration * seconds) / 2);
}

/** The moment at which `cells` have been covered, or the end if the motion is shorter. */
export function timeAfter(motion: Motion, cells: number): number {
  if (cells >= motion.length) return motion.endMs;
  return motion.startMs + 1000 * secondsToCover(cells, motion.speed, motion.acceleration);
}

/** Cells per second. */
export function speedAt(motion: Motion, timeMs: number): number {
  if (!isMoving(motion, timeMs)) return 0;
  return motion.speed + (motion.acceleration * Math.max(0, timeMs - motion.startMs)) / 1000;
}

export function pointAlong(points: readonly Point[], cells: number): Point {
  let left = cells;
  for (let next = 1; next < points.length; next++) {
    const from = points[next - 1];
    const to = points[next];
    const leg = distance(from, to);
    if (left < leg) return { x: from.x + ((to.x - from.x) * left) / leg, y: from.y + ((to.y - from.y) * left) / leg };
    left -= leg;
  }
  return points[points.length - 1];
}

export function positionAt(motion: Motion, timeMs: number): Point {
  return pointAlong(motion.points, travelledAt(motion, timeMs));
}

export function endOf(motion: Motion): Point {
  return motion.acceleration < 0 ? pointAlong(motion.points, motion.length) : motion.points[motion.points.length - 1];
}

/** The index of the point that ends the leg being walked after `cells`: the last beyond the end, 0 with no leg. */
export function legAt({ points }: Motion, cells: number): number {
  let left = cells;
  for (let next = 1; next < points.length - 1; next++) {
    left -= distance(points[next - 1], points[next]);
    if (left < 0) return next;
  }
  return points.length - 1;
}

/** The unit direction of travel, which is the last one once the motion is over. Undefined if it never moves. */
export function headingAt(motion: Motion, timeMs: number): Point | undefined {
  const next = legAt(motion, travelledAt(motion, timeMs));
  return next === 0 ? undefined : directionOf(motion.points[next - 1], motion.points[next]);
}

export function directionOf(from: Point, to: Point): Point | undefined {
  const cells = distance(from, to);
  return cells === 0 ? undefined : { x: (to.x - from.x) / cells, y: (to.y - from.y) / cells };
}

export function stepFrom(from: Point, direction: Point, cells: number): Point {
  return { x: from.x + direction.x * cells, y: from.y + direction.y * cells };
}

export function directionAt(radians: number): Point {
  return { x: Math.cos(radians), y: Math.sin(radians) };
}
