import { distance } from "@surefoot/nav";
import { z } from "zod";
import type { Intention, Mind } from "../mind.ts";
import { HERD_PACES } from "./wander.ts";

export const herdSettings = z.strictObject({ type: z.literal("herd") });

/** Follows the first animal of its group, so that the herd drifts wherever that one wanders. */
export function herd(mind: Mind): Intention | undefined {
  const { at, destination, leaderGoal } = mind.self;
  if (!leaderGoal || distance(destination ?? at, leaderGoal) <= mind.cells(HERD_PACES + 1)) return undefined;
  // They notice one by one, so the herd strings out as it goes.
  if (mind.random.chance(0.5)) return { mood: "calm", forMs: 500 };
  const route = mind.routeToAny(() => mind.spotNear(leaderGoal, mind.cells(HERD_PACES)));
  return route && { mood: "calm", route };
}
