import { castRay, cellOf, isBlocked, type Point, snapToLattice } from "@surefoot/nav";
import { PHYSICS } from "../rules.ts";
import type { World } from "../world.ts";
import { createMotion, type Motion, stepFrom } from "./motion.ts";

const STRETCH_CELLS = 1 / 8;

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

/** How far a body gets before each stretch of ground, by its own friction, has taken all of its speed. */
function stoppingCells(world: World, from: Point, direction: Point, speed: number): number {
  let cells = 0;
  for (let energy = (speed * speed) / 2; ; cells += STRETCH_CELLS) {
    const isIcy = isOnIce(world, stepFrom(from, direction, cells + STRETCH_CELLS / 2));
    const friction = world.cells(isIcy ? PHYSICS.iceFriction : PHYSICS.groundFriction);
    if (!world.map.ice || energy <= friction * STRETCH_CELLS) return cells + energy / friction;
    energy -= friction * STRETCH_CELLS;
  }
}

/**
 * Sliding to a halt from `speed` cells a second. The friction is the mean of all the ground that it crosses, which
 * keeps a slide one motion: a second one, sent at the edge of the ice, would reach its own player too late.
 */
export function slideFrom(world: World, from: Point, direction: Point, speed: number): Motion {
  const cells = stoppingCells(world, from, direction, speed);
  const points = straightWay(world, from, direction, cells);
  return createMotion({ startMs: world.nowMs, points, speed, acceleration: -(speed * speed) / (2 * cells) });
}
