import { distance, type Point } from "@surefoot/nav";
import { HERO_ABILITIES } from "@surefoot/world";
import { roam } from "./roam.ts";
import type { Scenario, Visit } from "./scenario.ts";

function nearestPrey({ link, surroundings }: Visit, here: Point): { target: number; aim: Point } | undefined {
  const { ground, place } = surroundings;
  let nearest: { target: number; aim: Point } | undefined;
  for (const [id, entity] of link.entities) {
    if (place.species[entity.kind]?.ethereal !== false || entity.wounds === 100) continue;
    const aim = link.placeOf(entity);
    const isNearer = !nearest || distance(here, aim) < distance(here, nearest.aim);
    if (isNearer && ground.connects(here, aim)) nearest = { target: Number(id), aim };
  }
  return nearest;
}

/** Each bot hunts the nearest animal in view, using its abilities as it goes, and roams while there is none. */
export const fight: Scenario = {
  ...roam,
  beatMs: 1000,
  decodes: true,
  play(visit) {
    const wander = roam.play(visit);
    return (here) => {
      const prey = nearestPrey(visit, here);
      if (!prey) return wander(here);
      if (visit.link.hero?.quarry !== prey.target) return { type: "attack", message: { target: prey.target } };
      return { type: "use", message: { ability: visit.random.pick(HERO_ABILITIES), ...prey } };
    };
  },
};
