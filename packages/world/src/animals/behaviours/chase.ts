import { distance } from "@surefoot/nav";
import { z } from "zod";
import { directionOf, stepFrom } from "../../motion/motion.ts";
import type { Intention, Mind, Sighting } from "../mind.ts";

export const chaseSettings = z.strictObject({
  type: z.literal("chase"),
  /** It chases only while its health is above this. */
  aboveHealth: z.number().min(0).default(0),
  /** How near a hero may come before it is chased. Other prey is stalked from as far as the species sees. */
  heroPaces: z.number().positive().max(20).default(7),
  /** It gives up this far beyond its home range. */
  leashPaces: z.number().positive().max(100).default(18),
  restChance: z
    .number()
    .min(0)
    .max(1)
    .default(1 / 3),
  restHealing: z.int().min(0).default(5),
});
type Settings = z.infer<typeof chaseSettings>;

const DECISION_MS = 500;
/** It creeps up on an animal until it is this near, and then runs. */
const POUNCE_PACES = 5.5;
const MELEE_PACES = 4.5;
const STALK_HASTE = 0.18;
const HUNT_MS = 7000;
const SULK_MS = 12_000;
const SATED_MS = 40_000;

/** Goes for whoever has hurt it, and otherwise for the nearest of its species' prey. */
export function chase(mind: Mind, settings: Settings): Intention | undefined {
  const { self } = mind;
  const quarry = self.health > settings.aboveHealth ? chooseQuarry(mind, settings) : undefined;
  if (!quarry) {
    self.memory.chasingSinceMs = undefined;
    return undefined;
  }
  const hunting = quarry.kind !== "hero";
  const stalking = hunting && self.memory.chasingSinceMs === undefined && mind.pacesTo(quarry.at) > POUNCE_PACES;
  if (!stalking) self.memory.chasingSinceMs ??= self.nowMs;
  const winded = hunting && self.nowMs - (self.memory.chasingSinceMs ?? self.nowMs) > HUNT_MS;
  const route = winded || mind.pacesAstray(self.at) > settings.leashPaces ? undefined : routeUpTo(mind, quarry);
  if (!route) return giveUp(mind, quarry);

  if (mind.random.chance(settings.restChance)) {
    // A pause in a stalk is part of the stalk, and is shown as such. Nor does it lie down within a spear's reach.
    const restingMood = mind.pacesTo(quarry.at) < MELEE_PACES ? "angry" : "resting";
    return {
      mood: stalking ? "alert" : restingMood,
      route: mind.stop(),
      healing: settings.restHealing,
      forMs: DECISION_MS,
    };
  }
  return { mood: stalking ? "alert" : "angry", route, haste: stalking ? STALK_HASTE : 1, forMs: DECISION_MS };
}

function chooseQuarry(mind: Mind, { heroPaces }: Settings): Sighting | undefined {
  const { nowMs, memory, fedAtMs } = mind.self;
  const attacker = mind.sightings.find((sighting) => sighting.attacker);
  if (attacker || nowMs < (memory.chaseAgainAtMs ?? 0)) return attacker;
  const engaged = memory.chasingSinceMs !== undefined;
  const hungry = fedAtMs === undefined || nowMs - fedAtMs > SATED_MS;
  return mind.sightings.find(({ kind, at }) => {
    const tempting = kind === "hero" ? engaged || mind.pacesTo(at) <= heroPaces : hungry;
    return tempting && mind.species.prey.includes(kind) && (engaged || mind.sees(at));
  });
}

/** The route to the quarry, stopping just short of it. */
function routeUpTo(mind: Mind, quarry: Sighting): Intention["route"] {
  const route = mind.routeTo(quarry.at, 40);
  if (!route) return undefined;
  const [before, last] = route.slice(-2);
  const gap = mind.cells(1 + quarry.radiusPaces);
  const back = directionOf(last, before);
  return (back && distance(before, last) > gap && mind.routeTo(stepFrom(last, back, gap), 40)) || route;
}

/** One that is being hurt by someone it cannot get at is left to its other behaviours. */
function giveUp(mind: Mind, quarry: Sighting): Intention | undefined {
  const { self } = mind;
  self.memory.chasingSinceMs = undefined;
  self.memory.chaseAgainAtMs = self.nowMs + SULK_MS;
  if (quarry.attacker) return undefined;
  return { mood: "calm", route: mind.routeToAny(() => mind.spotNear(self.home, self.range)) ?? mind.stop() };
}
