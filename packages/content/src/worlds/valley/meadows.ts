import { ASTERS, BUTTERCUPS, DAISIES, LONG_GRASS, POPPIES } from "../../terrain/decals.ts";
import { blob, type Spot } from "../areas.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";

/** The first is a screen from the start, so that a new player soon sees a hunt. */
const WARRENS: readonly Spot[] = [
  [180, 172],
  [262, 140],
  [156, 84],
  [140, 240],
  [322, 122],
  [318, 216],
  [262, 32],
  [436, 146],
];

/** Open flowery ground where wolves hunt rabbits, and the beats of the wolf packs. */
export function meadows(site: Site): void {
  for (const [index, [x, y]] of WARRENS.entries()) {
    const meadow = blob([x, y], 13, 8);
    site.reserved.add(meadow);
    strew(site, meadow, 1.7, [POPPIES, DAISIES, LONG_GRASS, BUTTERCUPS, ASTERS]);
    site.animals("rabbit", [x - 2, y], { count: 6, radius: 7 });
    site.animals("wolf", [x + 7, y + 2], { count: index < 4 ? 1 : 2, radius: 6 });
  }

  site.animals("wolf", [338, 62], {
    count: 3,
    patrol: {
      line: [
        [338, 62],
        [366, 68],
      ],
    },
  });
  site.reserved.add(blob([340, 96], 13, 10));
  site.animals("wolf", [349, 96], { count: 3, patrol: { centre: [340, 96], radii: [9, 6] } });
}
