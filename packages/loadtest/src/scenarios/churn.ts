import { distance, type Point } from "@surefoot/nav";
import type { Ground } from "../bots/ground.ts";
import { roam } from "./roam.ts";
import type { Exit, Scenario } from "./scenario.ts";

const EXITS: Exit[] = ["reload", "drop", "retire"];
const MOST_BEATS = 15;
const PORTAL_SHARE = 0.5;

function portalsFrom(ground: Ground, from: Point): Point[] {
  return ground.portals
    .filter(({ at, toMap, gate }) => toMap && !gate && ground.connects(from, at))
    .map(({ at }) => at);
}

/** Visits of up to half a minute. In half of them the bot runs for a portal to another map. */
export const churn: Scenario = {
  ...roam,
  travels: true,
  startAt(stage, random) {
    const portals = portalsFrom(stage.ground, stage.spawn);
    if (portals.length === 0 || !random.chance(PORTAL_SHARE)) return roam.startAt(stage, random);
    return stage.ground.onScreen(random.pick(portals), stage.spawn, random);
  },
  play(visit) {
    const { random } = visit;
    const wander = roam.play(visit);
    const seeksPortal = random.chance(PORTAL_SHARE);
    let beatsLeft = 1 + random.below(MOST_BEATS);
    return (here) => {
      if (beatsLeft-- === 0) return random.pick(EXITS);
      const [goal] = seeksPortal
        ? portalsFrom(visit.surroundings.ground, here).sort((a, b) => distance(here, a) - distance(here, b))
        : [];
      return goal ? { type: "move", message: { goal, run: true } } : wander(here);
    };
  },
};
