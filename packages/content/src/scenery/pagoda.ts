import { capsule, ellipsoid, sphere } from "../baker/shapes.ts";
import { buildingShadow } from "./houses.ts";
import { GOLD, LACQUER } from "./materials.ts";
import { JADE, roof } from "./roof.ts";
import { type Scenery, solid } from "./scenery.ts";
import { BLANK, DOOR, MOON_WINDOW, plinth, storey, WHITEWASH } from "./walls.ts";

const FLOORS = [6, 50, 86, 122];
const EAVES = [50, 90, 126, 162];
const MIDDLE = -34;

export const PAGODA: Scenery = {
  name: "pagoda",
  sheet: "buildings",
  footprint: solid(5, 3),
  shadow: buildingShadow(5),
  model: () => [
    ...plinth(40, 68, 6),
    ...FLOORS.flatMap((floor, level) => {
      const half = 29 - level * 4;
      const height = EAVES[level] - floor;
      const bays = level === 0 ? [DOOR] : [BLANK, MOON_WINDOW, BLANK].slice(level > 1 ? 1 : 0, level > 1 ? 2 : 3);
      const reach = half + 14;
      return [
        ...storey({
          at: [0, MIDDLE + half, floor],
          halfWidth: half,
          depth: 2 * half,
          height,
          plaster: WHITEWASH,
          posts: LACQUER,
          bays,
        }),
        ...roof({
          at: [0, MIDDLE, EAVES[level]],
          halfWidth: reach,
          halfDepth: half + 8,
          rise: 24,
          halfRidge: 0,
          tiles: JADE,
        }),
        ...[-1, 1].map((side) => sphere([side * (reach + 2), MIDDLE + half + 9, EAVES[level] + 2], 1.7, GOLD)),
      ];
    }),
    capsule([0, MIDDLE, 186], [0, MIDDLE, 212], 1.4, 0.7, GOLD),
    ...[0, 1, 2].map((ring) => ellipsoid([0, MIDDLE, 195 + ring * 5], [4.5 - ring, 3, 1.2], GOLD)),
  ],
};
