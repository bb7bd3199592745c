import { hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import { type Actor, type Fighter, isSolid } from "../actor.ts";
import { ELBOW_ROOM_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { directionAt, isMoving, stepFrom } from "./motion.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPOTS_TRIED = 24;
const MOST_JOSTLED = 8;
/** The furthest that anyone steps aside. */
const ASIDE_PACES = 3.6;

/** A few of the others who stand too close to a spot. */
export function crowdAt(world: World, spot: Point, except: Actor): Fighter[] {
  const isStanding = (actor: Actor): actor is Fighter =>
    actor !== except && !isMoving(actor.motion, world.nowMs) && isSolid(actor);
  return world.spots.endingAt(spot, MOST_JOSTLED, isStanding);
}

/** A spot in plain sight of `around` where nobody stands or is going, sought along a spiral. In a crush, any. */
export function roomNear(world: World, around: Point, suits: (spot: Point) => boolean): Point {
  const from = snapToLattice(around);
  const turn = world.random.angle();
  const taken: Point[] = [];
  for (let tried = 1; tried <= SPOTS_TRIED; tried++) {
    const paces = ELBOW_ROOM_PACES + (ASIDE_PACES - ELBOW_ROOM_PACES) * (tried / (SPOTS_TRIED + 1));
    const spot = snapToLattice(stepFrom(from, directionAt(turn + tried * GOLDEN_ANGLE), world.cells(paces)));
    if (!hasLineOfSight(world.map.grid, from, spot) || !suits(spot)) continue;
    if (!world.spots.isTaken(spot)) return spot;
    taken.push(spot);
  }
  return taken.length > 0 ? world.random.pick(taken) : from;
}
