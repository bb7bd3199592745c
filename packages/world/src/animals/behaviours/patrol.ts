import { distance } from "@surefoot/nav";
import { z } from "zod";
import type { Intention, Mind } from "../mind.ts";

export const patrolSettings = z.strictObject({ type: z.literal("patrol") });

/** Walks its group's pattern, shifted by its own offset: round and round a closed one, to and fro along an open one. */
export function patrol(mind: Mind): Intention | undefined {
  const { self } = mind;
  if (!self.patrol || self.patrol.points.length < 2) return undefined;
  if (self.destination) return { mood: "calm" };
  const { points, closed, offset } = self.patrol;
  const steps = closed ? points.length : 2 * points.length - 2;
  for (let tried = 0; tried < steps; tried++) {
    const step = ((self.memory.patrolStep ?? 0) + tried) % steps;
    const corner = points[step < points.length ? step : steps - step];
    const shifted = { x: corner.x + offset.x, y: corner.y + offset.y };
    const route = distance(shifted, self.at) < 0.1 ? undefined : (mind.routeTo(shifted) ?? mind.routeTo(corner));
    if (!route) continue;
    self.memory.patrolStep = step + 1;
    return { mood: "calm", route };
  }
  return undefined;
}
