import { roam } from "./roam.ts";
import { moveTo, type Scenario } from "./scenario.ts";

/** Everyone mills about on the one screen around the spawn. */
export const crowd: Scenario = {
  ...roam,
  startAt: ({ ground, spawn }, random) => ground.onScreen(spawn, spawn, random),
  play:
    ({ surroundings, spawn, random }) =>
    (here) =>
      moveTo(surroundings.ground.onScreen(spawn, here, random)),
};
