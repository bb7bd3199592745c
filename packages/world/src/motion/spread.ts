import { distance, hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import { type Actor, type Fighter, isSolid } from "../actor.ts";
import { ELBOW_ROOM_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { directionAt, endOf, isMoving, stepFrom } from "./motion.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPOTS_TRIED = 24;
/** The furthest that anyone steps aside. */
const ASIDE_PACES = 3.6;

/** Others who stand too close to a spot, or are a few steps from standing there. */
export function crowdAt(world: World, spot: Point, except?: Actor, stepsPaces = ASIDE_PACES): Fighter[] {
  const standsThere = (actor: Actor): actor is Fighter =>
    actor !== except &&
    (!isMoving(actor.motion, world.nowMs) || actor.motion.length <= world.cells(stepsPaces)) &&
    distance(endOf(actor.motion), spot) < world.cells(ELBOW_ROOM_PACES) &&
    isSolid(actor);
  return world.near(spot, world.cells(ELBOW_ROOM_PACES + stepsPaces), standsThere);
}

/** A spot in plain sight of `around` where nobody stands, sought along a spiral. In a dense crowd, the last tried. */
export function roomNear(world: World, around: Point, suits: (spot: Point) => boolean): Point {
  const from = snapToLattice(around);
  const turn = world.random.angle();
  let found = from;
  for (let tried = 1; tried <= SPOTS_TRIED; tried++) {
    const cells = world.cells(ELBOW_ROOM_PACES + (ASIDE_PACES - ELBOW_ROOM_PACES) * (tried / (SPOTS_TRIED + 1)));
    const spot = snapToLattice(stepFrom(from, directionAt(turn + tried * GOLDEN_ANGLE), cells));
    if (!hasLineOfSight(world.map.grid, from, spot) || !suits(spot)) continue;
    found = spot;
    if (crowdAt(world, spot).length === 0) break;
  }
  return found;
}
