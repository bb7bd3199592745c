import { z } from "zod";
import { ABILITIES } from "../../combat/abilities.ts";
import type { Intention, Mind } from "../mind.ts";

export const chargeSettings = z.strictObject({
  type: z.literal("charge"),
  /** It charges prey that comes this near, and whoever has hurt it from as far as a charge carries. */
  provokedPaces: z.number().min(0).max(10).default(5),
});

/** It needs this much of a run-up. */
const LEAST_PACES = 2.5;

export function charge(mind: Mind, { provokedPaces }: z.infer<typeof chargeSettings>): Intention | undefined {
  const { nowMs, chargeReadyAtMs = 0 } = mind.self;
  if (nowMs < chargeReadyAtMs) return undefined;
  const foe = mind.sightings.find(({ kind, at, attacker }) => {
    const limit = attacker ? ABILITIES.charge.rangePaces : mind.species.prey.includes(kind) ? provokedPaces : 0;
    return mind.pacesTo(at) >= LEAST_PACES && mind.pacesTo(at) <= limit && mind.sees(at);
  });
  return foe && { mood: "angry", ability: { id: "charge", target: foe.id } };
}
