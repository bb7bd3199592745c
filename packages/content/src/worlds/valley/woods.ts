import { BAMBOO } from "../../scenery/bamboo.ts";
import { CAMPHOR, ELM, GINKGO, MAPLE, PEACH } from "../../scenery/broadleaf.ts";
import { PINE } from "../../scenery/pine.ts";
import { LOG } from "../../scenery/rocks.ts";
import type { Scenery } from "../../scenery/scenery.ts";
import { BUSH } from "../../scenery/shrubs.ts";
import { type Decal, FALLEN_LEAVES, LONG_GRASS, MUSHROOMS, PEBBLES } from "../../terrain/decals.ts";
import { noise } from "../../terrain/noise.ts";
import { blob, reshaped, type Spot } from "../areas.ts";
import { sample, scatter, strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { everywhere, remoteness } from "./extent.ts";

interface Growth {
  trees: readonly Scenery[];
  litter: readonly Decal[];
}

const GREENWOOD: Growth = { trees: [ELM, CAMPHOR, CAMPHOR], litter: [LONG_GRASS, LONG_GRASS, MUSHROOMS] };
const AUTUMN: Growth = { trees: [GINKGO, MAPLE, MAPLE], litter: [FALLEN_LEAVES] };
const PINES: Growth = { trees: [PINE], litter: [PEBBLES, LONG_GRASS] };
const OLD_FOREST: Growth = { trees: [PINE, CAMPHOR, CAMPHOR, BAMBOO], litter: [MUSHROOMS, LONG_GRASS] };

const WOODS: readonly [Growth, Spot, number, number][] = [
  [GREENWOOD, [152, 206], 22, 19],
  [GREENWOOD, [196, 92], 20, 24],
  [GREENWOOD, [146, 36], 30, 20],
  [GREENWOOD, [32, 226], 22, 26],
  [GREENWOOD, [104, 266], 20, 13],
  [AUTUMN, [300, 156], 46, 30],
  [AUTUMN, [276, 84], 18, 18],
  [PINES, [340, 34], 62, 24],
  [PINES, [428, 84], 44, 44],
  [OLD_FOREST, [404, 222], 66, 50],
  [OLD_FOREST, [292, 266], 34, 14],
];

export function woods(site: Site): void {
  site.animals("boar", [148, 192]);
  for (const [{ trees, litter }, at, radiusX, radiusY] of WOODS) {
    const bounds = blob(at, radiusX, radiusY);
    const withClearings = reshaped(bounds, ({ depthAt }, x, y) =>
      Math.min(depthAt(x, y), (0.5 - noise(x, y, 12, 151)) * 9),
    );
    site.shade.add(withClearings);
    for (const spot of sample(site, bounds, 22).filter(([x, y]) => site.isVacant(x, y, 2))) {
      site.animals(remoteness(spot) > 0.75 && site.dice.chance(0.45) ? "bear" : "boar", spot, { radius: 6 });
    }
    scatter(site, withClearings, 3.9, trees);
    scatter(site, bounds, 8, [BUSH, BUSH, BUSH, LOG]);
    strew(site, withClearings, litter.length === 1 ? 1.7 : 3, litter);
  }

  const copses = reshaped(everywhere(site), (_, x, y) =>
    Math.min(noise(x, y * 1.3, 11, 152) - 0.34, -site.shade.depthAt(x, y) - 2),
  );
  scatter(site, copses, 3.8, [BAMBOO, ELM, CAMPHOR, CAMPHOR, ELM, PEACH]);
  scatter(site, everywhere(site), 19, [ELM, CAMPHOR, MAPLE]);
}
