import { moveTo, type Scenario } from "./scenario.ts";

const FAR_SHARE = 0.1;

/** Spread over the map. Each goal is on the bot's screen, but for one in ten that is anywhere. */
export const roam: Scenario = {
  beatMs: 2000,
  decodes: false,
  travels: false,
  startAt: ({ ground, spawn }, random) => ground.anywhere(spawn, random),
  play:
    ({ surroundings, random }) =>
    (here) => {
      const { ground } = surroundings;
      return moveTo(random.chance(FAR_SHARE) ? ground.anywhere(here, random) : ground.onScreen(here, here, random));
    },
};
