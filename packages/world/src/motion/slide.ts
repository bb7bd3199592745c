import { castRay, cellOf, isBlocked, type Point, snapToLattice } from "@surefoot/nav";
import { PHYSICS } from "../rules.ts";
import type { World } from "../world.ts";
import { createMotion, type Motion, stepFrom } from "./motion.ts";

/** A straight way that ends early at the first obstacle. It is fixed before anything moves, so no speed can tunnel. */
export function straightWay(world: World, from: Point, direction: Point, cells: number): Point[] {
  const start = snapToLattice(from);
  const end = castRay(world.map.grid, start, stepFrom(start, direction, cells));
  return end.x === start.x && end.y === start.y ? [start] : [start, end];
}

export function isOnIce(world: World, at: Point): boolean {
  const { x, y } = cellOf(at);
  return world.map.ice !== undefined && isBlocked(world.map.ice, x, y);
}

/** Sliding to a halt from `speed` cells a second, on the friction of the ground where the slide begins. */
export function slideFrom(world: World, from: Point, direction: Point, speed: number): Motion {
  const friction = world.cells(isOnIce(world, from) ? PHYSICS.iceFriction : PHYSICS.groundFriction);
  const points = straightWay(world, from, direction, (speed * speed) / (2 * friction));
  return createMotion({ startMs: world.nowMs, points, speed, acceleration: -friction });
}
