import { cellOf, distance, isBlocked, type Point } from "@surefoot/nav";
import { z } from "zod";
import { directionAt, pointAlong, stepFrom } from "../../motion/motion.ts";
import type { Intention, Mind, Sighting } from "../mind.ts";

export const evadeSettings = z.strictObject({
  type: z.literal("evade"),
  /** How near it lets those come whom its species fears. It runs from whoever has hurt it at any distance. */
  withinPaces: z.number().positive().max(20).default(5),
  /** The chance that it is rooted to the spot for a moment when it is first startled. */
  freezeChance: z.number().min(0).max(1).default(0),
});

const DASH_PACES = 9;
const FREEZE_MS = 1100;
const DIRECTIONS = 12;

export function evade(mind: Mind, settings: z.infer<typeof evadeSettings>): Intention | undefined {
  const threats = mind.sightings.filter(
    ({ at, attacker, feared }) => attacker || (feared && mind.pacesTo(at) <= settings.withinPaces),
  );
  if (threats.length > 0) {
    const freezes = mind.self.mood === "calm" && mind.random.chance(settings.freezeChance);
    return freezes ? { mood: "alert", route: mind.stop(), forMs: FREEZE_MS } : runFrom(mind, threats);
  }
  // A dash is run to its end, even once the danger is out of sight.
  return mind.self.mood === "afraid" && mind.self.destination ? { mood: "afraid" } : undefined;
}

/** Runs to a reachable spot that is far from every threat and has open ground around it. */
export function runFrom(mind: Mind, threats: Sighting[]): Intention | undefined {
  const { at, destination, mood } = mind.self;
  const clearance = (point: Point): number => Math.min(...threats.map((threat) => distance(threat.at, point)));
  if (mood === "afraid" && destination && mind.pacesTo(destination) > 4 && clearance(destination) > clearance(at)) {
    return { mood: "afraid" };
  }

  const turn = mind.random.angle();
  const spots = [1, 0.5].flatMap((share) =>
    Array.from({ length: DIRECTIONS }, (_, index) => {
      const spot = stepFrom(at, directionAt(turn + (2 * Math.PI * index) / DIRECTIONS), mind.cells(DASH_PACES * share));
      const homesickness = 0.3 * Math.max(0, mind.pacesAstray(spot));
      return { spot, worth: clearance(spot) + mind.cells(10 * openness(mind, spot) - homesickness) };
    }),
  );
  for (const { spot } of spots.sort((a, b) => b.worth - a.worth)) {
    const route = mind.routeTo(spot, 2 * DASH_PACES);
    if (route && clearance(pointAlong(route, mind.cells(2))) >= 0.6 * clearance(at))
      return { mood: "afraid", route, haste: 1 };
  }
  return undefined;
}

/** The share of the ground on a ring round a spot that is free: low in a corner or a dead end. */
function openness(mind: Mind, spot: Point): number {
  let free = 0;
  for (let index = 0; index < 8; index++) {
    const { x, y } = cellOf(stepFrom(spot, directionAt((index * Math.PI) / 4), mind.cells(3)));
    if (!isBlocked(mind.navigator.grid, x, y)) free++;
  }
  return free / 8;
}
