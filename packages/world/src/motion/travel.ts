import { snapToLattice } from "@surefoot/nav";
import type { Fighter } from "../actor.ts";
import { portalAt, watchPortals } from "../heroes/portals.ts";
import { HERO, LEISURE_MS } from "../rules.ts";
import type { World } from "../world.ts";
import { headingAt, isMoving, type Motion, standing } from "./motion.ts";
import { isOnIce, slideFrom } from "./slide.ts";
import { crowdAt, roomNear } from "./spread.ts";
import { walkAlong } from "./walk.ts";

/** Sets a body going under its own power, with all that follows: portals on the way, ice and crowds at the end. */
export function travel(world: World, body: Fighter, motion: Motion): void {
  world.move(body, motion);
  if (body.role === "hero") watchPortals(world, body);
  if (motion.length > 0) world.during(body, motion.endMs, () => arrive(world, body));
}

export function halt(world: World, body: Fighter): void {
  if (isMoving(body.motion, world.nowMs)) {
    world.move(body, standing(snapToLattice(world.positionOf(body)), world.nowMs));
  }
}

function arrive(world: World, body: Fighter): void {
  if (body.role === "animal" && body.species.ethereal) return;
  const { motion } = body;
  const at = world.positionOf(body);
  const heading = headingAt(motion, world.nowMs);
  if (heading && motion.acceleration === 0 && isOnIce(world, at)) {
    travel(world, body, slideFrom(world, at, heading, motion.speed));
    return;
  }
  const crowd = crowdAt(world, at, body);
  // A hero gives way only to another hero, so that a player ends up where the click was.
  const yielders = body.role === "animal" || crowd.some(({ role }) => role === "hero") ? [body] : crowd;
  if (crowd.length > 0)
    for (const yielder of yielders) stepAside(world, yielder, body.role === "hero" ? 0 : LEISURE_MS);
}

function stepAside(world: World, body: Fighter, delayMs: number): void {
  if (body.role === "hero" ? body.order !== undefined || body.searching : body.mood !== "calm") return;
  const from = world.positionOf(body);
  const to = roomNear(world, from, (spot) => portalAt(world, spot) === undefined);
  const paces = body.role === "hero" ? HERO.walkPacesPerSecond : body.species.walkPacesPerSecond;
  world.move(body, walkAlong([snapToLattice(from), to], from, world.nowMs + delayMs, world.cells(paces)));
}
