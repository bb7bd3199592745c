import { distance, hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import type { Actor, Fighter } from "../actor.ts";
import { MAX_BODY_RADIUS_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { type Blow, hurt, isFoe } from "./damage.ts";

/** Whether a blow from `from` gets to the edge of a body, and if not, why. */
export function reaches(
  world: World,
  from: Point,
  paces: number,
  body: Fighter,
): "ok" | "out-of-range" | "no-line-of-sight" {
  const at = world.positionOf(body);
  if (distance(from, at) > world.cells(paces + body.radiusPaces)) return "out-of-range";
  return hasLineOfSight(world.map.grid, snapToLattice(from), snapToLattice(at)) ? "ok" : "no-line-of-sight";
}

/** Hurts every foe in a circle, except those behind an obstacle. */
export function hurtArea(world: World, attacker: Fighter, centre: Point, paces: number, blow: Blow): void {
  const isCaught = (actor: Actor): actor is Fighter =>
    isFoe(world, attacker, actor) && reaches(world, centre, paces, actor) === "ok";
  for (const victim of world.near(centre, world.cells(paces + MAX_BODY_RADIUS_PACES), isCaught)) {
    hurt(world, attacker, victim, blow, centre);
  }
}
