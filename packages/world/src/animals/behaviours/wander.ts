import { distance, type Point, routeLength } from "@surefoot/nav";
import { z } from "zod";
import { LEISURE_MS, SCREEN_PACES } from "../../rules.ts";
import type { Intention, Mind } from "../mind.ts";

export const wanderSettings = z.strictObject({
  type: z.literal("wander"),
  /** Each idle second, the chance of setting off. */
  chancePerSecond: z
    .number()
    .min(0.001)
    .max(1)
    .default(1 / 20),
});

/** A follower in a herd keeps within this of its leader. */
export const HERD_PACES = 4;

/** Now and then, walks to a spot within half a screen and near home. */
export function wander(mind: Mind, { chancePerSecond }: z.infer<typeof wanderSettings>): Intention {
  const { self, random } = mind;
  if (self.destination) return { mood: "calm" };
  // Rolling for all the idle seconds at once gives the same odds, and lets the animal sleep through them.
  const rollRestMs = (): number => 1000 * random.triesUntil(chancePerSecond);
  self.memory.wanderAtMs ??= self.nowMs + rollRestMs();
  if (self.nowMs < self.memory.wanderAtMs) return { mood: "calm", forMs: self.memory.wanderAtMs - self.nowMs };

  const astray = !self.leaderGoal && mind.pacesAstray(self.at) > 1;
  const route = astray
    ? mind.routeToAny(() => mind.spotNear(self.home, self.range))
    : mind.routeToAny(() => nearbySpot(mind), SCREEN_PACES.width);
  const walkMs = route ? LEISURE_MS + (1000 * routeLength(route)) / mind.cells(mind.species.walkPacesPerSecond) : 0;
  const forMs = walkMs + rollRestMs();
  self.memory.wanderAtMs = self.nowMs + forMs;
  return { mood: "calm", route, leisurely: true, forMs };
}

function nearbySpot(mind: Mind): Point | undefined {
  const { self, random } = mind;
  const centre = self.leaderGoal ?? self.home;
  const range = self.leaderGoal ? mind.cells(HERD_PACES) : self.range;
  const along = (axis: "x" | "y", screenPaces: number): number => {
    const half = mind.cells(screenPaces / 2);
    return random.between(
      Math.max(self.at[axis] - half, centre[axis] - range),
      Math.min(self.at[axis] + half, centre[axis] + range),
    );
  };
  const spot = { x: along("x", SCREEN_PACES.width), y: along("y", SCREEN_PACES.height) };
  return distance(spot, centre) <= range ? spot : undefined;
}
