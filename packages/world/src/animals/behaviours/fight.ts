import { z } from "zod";
import { ABILITIES } from "../../combat/abilities.ts";
import type { Intention, Mind, Sighting } from "../mind.ts";
import { runFrom } from "./evade.ts";

export const fightSettings = z.strictObject({
  type: z.literal("fight"),
  /** Above this it is healthy, and otherwise hurt. */
  healthyAbove: z.number().min(0).default(0),
  /** While healthy, the chance of magic in place of a plain attack. */
  magicChance: z
    .number()
    .min(0)
    .max(1)
    .default(1 / 10),
  fleeSuccess: z
    .number()
    .min(0)
    .max(1)
    .default(1 / 2),
});

const HURT_CHOICES = ["bite", "hex", "maul", "mend", "flee"] as const;
const FLEE_MS = 4000;
const STUMBLE_MS = 900;

/** Fights its prey, and whoever has hurt it, once they are within reach. Animals get only the plain attack. */
export function fight(mind: Mind, settings: z.infer<typeof fightSettings>): Intention | undefined {
  const { self, random } = mind;
  const foes = mind.sightings.filter(({ kind, attacker }) => attacker || mind.species.prey.includes(kind));
  if (foes.length === 0) return undefined;
  const flight = self.nowMs < (self.memory.fleeUntilMs ?? 0) ? runFrom(mind, foes) : undefined;
  if (flight) return flight;

  const foe = foes.find((candidate) => isWithinReach(mind, candidate));
  if (!foe) return undefined;
  const plain = foe.kind !== "hero" || self.health > settings.healthyAbove;
  const magic = plain && foe.kind === "hero" && random.chance(settings.magicChance);
  const choice = plain ? (magic ? "hex" : "bite") : random.pick(HURT_CHOICES);
  if (choice !== "flee") return { mood: "angry", ability: { id: choice, target: foe.id } };

  const getaway = random.chance(settings.fleeSuccess) ? runFrom(mind, foes) : undefined;
  if (!getaway) return { mood: "baffled", route: mind.stop(), forMs: STUMBLE_MS };
  self.memory.fleeUntilMs = self.nowMs + FLEE_MS;
  return getaway;
}

function isWithinReach(mind: Mind, foe: Sighting): boolean {
  return mind.pacesTo(foe.at) <= ABILITIES.bite.rangePaces + foe.radiusPaces && mind.sees(foe.at);
}
