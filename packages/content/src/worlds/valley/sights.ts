import { CAMPHOR, GINKGO, MAPLE, PEACH } from "../../scenery/broadleaf.ts";
import { CAMPFIRE } from "../../scenery/farm.ts";
import { STONE_LANTERN } from "../../scenery/lanterns.ts";
import { JARS } from "../../scenery/market.ts";
import { PINE } from "../../scenery/pine.ts";
import { BOULDER, CRAG, LOG, ROCK } from "../../scenery/rocks.ts";
import { CENSER, PAVILION, SHRINE, STELE } from "../../scenery/shrines.ts";
import { AZALEA, BUSH } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { ASTERS, DAISIES, FALLEN_LEAVES, LILY_PADS, LOTUS, PEBBLES, PETALS } from "../../terrain/decals.ts";
import { ROAD } from "../../terrain/earth.ts";
import { PAVING } from "../../terrain/paving.ts";
import { blob, plot, type Spot } from "../areas.ts";
import { flood } from "../landforms.ts";
import { float, strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { screens, vacancyNear } from "./extent.ts";

type Sight = (site: Site, at: Spot) => void;

const pond: Sight = (site, [x, y]) => {
  const water = blob([x, y], site.dice.between(3.6, 4.4), site.dice.between(2.6, 3.4));
  flood(site, water);
  float(site, water, 1.9, [LOTUS, LILY_PADS]);
  const side = site.dice.pick([-1, 1]);
  site.put(WILLOW, [x + 5 * side, y - 4]);
  site.put(BOULDER, [x - 4 * side, y + 3]);
};

const waysideShrine: Sight = (site, [x, y]) => {
  site.lay(PAVING, plot([x - 3, y - 1], [x + 2, y + 2]));
  site.put(SHRINE, [x, y - 1]);
  site.put(STONE_LANTERN, [x - 3, y], [x + 2, y]);
  site.put(site.dice.pick([MAPLE, GINKGO]), [x + 3, y - 3]);
  site.put(AZALEA, [x - 4, y - 2]);
  strew(site, blob([x + 2, y], 5, 4), 1.5, [FALLEN_LEAVES]);
};

const crags: Sight = (site, [x, y]) => {
  site.put(CRAG, [x - 2, y], [x + 2, y - 2]);
  site.put(BOULDER, [x + 3, y + 1]);
  site.put(ROCK, [x - 5, y + 2], [x + 1, y + 3]);
  strew(site, blob([x, y + 1], 7, 4), 1.7, [PEBBLES, ASTERS]);
};

const camp: Sight = (site, [x, y]) => {
  site.lay(ROAD, blob([x, y], 3.6, 2.6));
  site.put(CAMPFIRE, [x, y]);
  site.put(LOG, [x - 2, y - 1], [x + 2, y + 2]);
  site.put(JARS, [x + 3, y - 2]);
  site.put(CAMPHOR, [x + 1, y - 4]);
};

const ruin: Sight = (site, [x, y]) => {
  site.lay(PAVING, blob([x, y], 4, 2.6));
  site.put(STELE, [x - 3, y - 1, 0], [x, y - 2, 2], [x + 3, y - 1, 1]);
  site.put(CENSER, [x, y + 1]);
  site.put(PINE, [x - 5, y - 3]);
  site.put(BUSH, [x + 4, y + 2], [x + 2, y - 3]);
};

const restingPlace: Sight = (site, [x, y]) => {
  site.put(PAVILION, [x, y]);
  site.put(PEACH, [x - 5, y - 1], [x + 4, y - 2]);
  site.put(AZALEA, [x - 3, y + 1], [x + 2, y + 1]);
  strew(site, blob([x, y + 1], 7, 4), 1.4, [PETALS, DAISIES]);
};

const SIGHTS = [pond, waysideShrine, crags, camp, pond, ruin, restingPlace];

/** Gives most screens that have nothing built on them something to come upon. */
export function sights(site: Site): void {
  for (const [index, screen] of screens(site).entries()) {
    const at = site.dice.chance(0.75) && vacancyNear(site, screen, 6);
    if (!at) continue;
    SIGHTS[index % SIGHTS.length](site, at);
    site.reserved.add(blob([at[0], at[1] + 2], 8, 7));
  }
}
