import { distance, hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import { type Actor, type Fighter, isSolid } from "../actor.ts";
import { ELBOW_ROOM_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { directionAt, endOf, isMoving, stepFrom } from "./motion.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPOTS_TRIED = 24;
/** The furthest that anyone steps aside. */
const ASIDE_PACES = 3.6;

/** Others who stand too close to a spot. */
export function crowdAt(world: World, spot: Point, except: Actor): Fighter[] {
  const standsThere = (actor: Actor): actor is Fighter =>
    actor !== except && !isMoving(actor.motion, world.nowMs) && isSolid(actor);
  return world.near(spot, world.cells(ELBOW_ROOM_PACES), standsThere);
}

/** A spot in plain sight of `around` where nobody stands or is about to, sought along a spiral. In a crush, any. */
export function roomNear(world: World, around: Point, suits: (spot: Point) => boolean): Point {
  const from = snapToLattice(around);
  const isSettling = (actor: Actor): actor is Fighter =>
    (!isMoving(actor.motion, world.nowMs) || actor.motion.length <= world.cells(ASIDE_PACES)) && isSolid(actor);
  const taken = world.near(from, world.cells(2 * ASIDE_PACES), isSettling).map(({ motion }) => endOf(motion));
  const isCrush = taken.length > 2 * SPOTS_TRIED;
  const turn = world.random.angle();
  let found = from;
  for (let tried = isCrush ? 1 + world.random.below(SPOTS_TRIED) : 1; tried <= SPOTS_TRIED; tried++) {
    const paces = ELBOW_ROOM_PACES + (ASIDE_PACES - ELBOW_ROOM_PACES) * (tried / (SPOTS_TRIED + 1));
    const spot = snapToLattice(stepFrom(from, directionAt(turn + tried * GOLDEN_ANGLE), world.cells(paces)));
    if (!hasLineOfSight(world.map.grid, from, spot) || !suits(spot)) continue;
    found = spot;
    if (isCrush || taken.every((other) => distance(other, spot) >= world.cells(ELBOW_ROOM_PACES))) break;
  }
  return found;
}
