import { CAMPHOR } from "../../scenery/broadleaf.ts";
import { PINE } from "../../scenery/pine.ts";
import { BOULDER, CRAG, ROCK } from "../../scenery/rocks.ts";
import { AZALEA, BUSH, REEDS } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { CLIFF, HILLTOP } from "../../terrain/cliff.ts";
import { ASTERS, BUTTERCUPS, DAISIES, LONG_GRASS, POPPIES } from "../../terrain/decals.ts";
import { ROAD } from "../../terrain/earth.ts";
import { noise } from "../../terrain/noise.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { WATER, WATERFALL } from "../../terrain/water.ts";
import { type Area, reshaped } from "../areas.ts";
import { sample, scatter, standOf, strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { everywhere } from "./extent.ts";

/** Where the depth inside a terrain lies between two figures. */
function band(site: Site, terrain: Terrain, least: number, most: number): Area {
  return reshaped(everywhere(site), (_, x, y) => {
    const depth = site.field(terrain).depthAt(x, y);
    return Math.min(depth - least, most - depth);
  });
}

function drifts(site: Site, size: number, threshold: number): Area {
  return reshaped(everywhere(site), (_, x, y) => noise(x, y * 1.4, size, 161) - threshold);
}

/** What grows by itself along banks, cliffs and verges, and on the hilltops. */
export function undergrowth(site: Site): void {
  for (const [x, y] of sample(site, band(site, HILLTOP, 0.5, Infinity), 3.2)) {
    if (site.field(WATERFALL).depthAt(x, y) > -2 || site.isCrowded(x, y, 1)) continue;
    const isRoomy = site.field(HILLTOP).depthAt(x, y) > 3;
    site.put(isRoomy && site.dice.chance(0.14) ? CRAG : standOf(site, [CAMPHOR, PINE, PINE, PINE, BUSH], [x, y]), [
      x,
      y,
    ]);
  }
  for (const [x, y] of sample(site, band(site, WATER, -0.5, 0.7), 1.3)) {
    if (noise(x, y, 5, 162) > 0.25 && site.reserved.depthAt(x, y) < 0 && site.field(CLIFF).depthAt(x, y) < -1)
      site.put(REEDS, [x, y]);
  }
  scatter(site, band(site, WATER, -4, -1), 7, [WILLOW]);
  scatter(site, band(site, CLIFF, -3.5, -1), 4.5, [ROCK, BUSH, BOULDER]);
  scatter(site, band(site, ROAD, -2.5, -1), 6, [ROCK, BUSH, AZALEA]);
  scatter(site, drifts(site, 6, 0.55), 3.4, [AZALEA, BUSH, BUSH, ROCK, BOULDER]);
  strew(site, drifts(site, 5, 0.55), 1.5, [POPPIES, BUTTERCUPS, DAISIES, ASTERS]);
  strew(site, everywhere(site), 5.5, [LONG_GRASS]);
}
