import { castRay, snapToLattice } from "@surefoot/nav";
import { z } from "zod";
import { directionAt, directionOf, stepFrom } from "../../motion/motion.ts";
import type { Intention, Mind } from "../mind.ts";

export const shySettings = z.strictObject({
  type: z.literal("shy"),
  withinPaces: z.number().positive().max(20).default(3.5),
});

const TROT_PACES = 2.5;

/** Trots a few steps straight away from whom it fears, which is what lets it be driven somewhere. */
export function shy(mind: Mind, { withinPaces }: z.infer<typeof shySettings>): Intention | undefined {
  const { at } = mind.self;
  const driver = mind.sightings.find((sighting) => mind.pacesTo(sighting.at) <= withinPaces);
  const away = driver && directionOf(driver.at, at);
  if (!away) return undefined;
  // Against a fence it veers along it, so that it cannot be wedged there.
  for (const turn of [0, 0.8, -0.8, 1.6, -1.6]) {
    const heading = directionAt(Math.atan2(away.y, away.x) + turn);
    const end = castRay(mind.navigator.grid, snapToLattice(at), stepFrom(at, heading, mind.cells(TROT_PACES)));
    if (mind.pacesTo(end) > 1) return { mood: "calm", route: [snapToLattice(at), end], haste: 1 };
  }
  return undefined;
}
