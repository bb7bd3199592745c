import { distance, type Point } from "@surefoot/nav";
import { type Actor, type Fighter, isSolid } from "../actor.ts";
import { MAX_BODY_RADIUS_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { positionAt } from "./motion.ts";

const STEP_MS = 25;

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across * across + down * down || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, { x: from.x + across * share, y: from.y + down * share });
}

/**
 * Reports each body that a mover runs into on its present motion, once, nearest first. Every step tests the whole
 * strip that was crossed, so nothing is skipped at any speed. A radius of 0 makes the mover a point.
 */
export function watchContacts(world: World, mover: Actor, radiusPaces: number, touch: (body: Fighter) => void): void {
  const { motion } = mover;
  const touched = new Set<Actor>([mover]);
  const isFresh = (actor: Actor): actor is Fighter => isSolid(actor) && !touched.has(actor);

  const step = (fromMs: number): void => {
    const toMs = Math.min(fromMs + STEP_MS, motion.endMs);
    // Just before the end, so that whatever ends the motion comes after its last contacts.
    world.during(mover, Math.min(toMs, motion.endMs - 0.01), () => {
      const from = positionAt(motion, fromMs);
      const to = positionAt(motion, toMs);
      const bodies = world
        .near(to, distance(from, to) + world.cells(radiusPaces + MAX_BODY_RADIUS_PACES), isFresh)
        .filter(
          (body) => distanceToSegment(world.positionOf(body), from, to) <= world.cells(radiusPaces + body.radiusPaces),
        )
        .sort((a, b) => distance(world.positionOf(a), from) - distance(world.positionOf(b), from));
      for (const body of bodies) {
        touched.add(body);
        touch(body);
        if (mover.motion !== motion) return;
      }
      if (toMs < motion.endMs) step(toMs);
    });
  };
  if (motion.length > 0) step(world.nowMs);
}
