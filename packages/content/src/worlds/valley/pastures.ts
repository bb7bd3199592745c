import { CAMPHOR, PEACH } from "../../scenery/broadleaf.ts";
import { HAYSTACK, SCARECROW } from "../../scenery/farm.ts";
import { COTTAGE } from "../../scenery/houses.ts";
import { JARS } from "../../scenery/market.ts";
import { CABBAGES } from "../../terrain/crops.ts";
import { BUTTERCUPS, DAISIES, LONG_GRASS } from "../../terrain/decals.ts";
import { ROAD } from "../../terrain/earth.ts";
import { blob, plot, type Spot } from "../areas.ts";
import { fence } from "../landforms.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";

export const SHEEPFOLD: Spot = [118, 186];

/** It shows at the foot of the first screen. */
function turnipField(site: Site): void {
  site.lay(CABBAGES, plot([122, 169], [132, 175], 0.8));
  fence(site, [125, 167], [120, 167], [120, 173]);
  fence(site, [130, 167], [134, 167], [134, 169]);
  site.put(SCARECROW, [130, 171]);
  site.put(HAYSTACK, [118, 175], [136, 176]);
  site.reserved.add(blob([127, 173], 10, 6));
  site.place("turnip-field", [127, 172], 5);
  site.animals("piglet", [127, 172], { count: 5, radius: 5 });
}

/** Open to the south, with nothing between it and the strays that could snag one. */
function sheepfold(site: Site): void {
  const [x, y] = SHEEPFOLD;
  site.lay(ROAD, plot([x - 4, y - 3], [x + 4, y + 3], 1.6), blob([x, y + 3], 3.5, 2.5));
  fence(site, [x - 5, y + 4], [x - 5, y - 4], [x + 5, y - 4], [x + 5, y + 4]);
  site.put(COTTAGE, [x + 10, y, 1]);
  site.put(HAYSTACK, [x + 7, y - 3], [x - 7, y - 2]);
  site.put(JARS, [x + 12, y + 1]);
  site.put(CAMPHOR, [x + 15, y - 1]);
  site.place("sheepfold", SHEEPFOLD, 3.5);
  site.person("shepherd", "shepherd", [x + 7, y + 3]);
  for (const [east, south] of [
    [-6, 15],
    [-2, 18],
    [3, 16],
    [7, 18],
  ])
    site.animals("stray-sheep", [x + east, y + south], { radius: 3 });
  const grazing = plot([x - 11, y - 9], [x + 13, y + 25]);
  site.reserved.add(grazing);
  strew(site, grazing, 2.8, [DAISIES, LONG_GRASS, BUTTERCUPS]);
}

function warren(site: Site): void {
  const meadow = blob([80, 134], 13, 8);
  site.reserved.add(meadow);
  strew(site, meadow, 1.8, [DAISIES, LONG_GRASS, BUTTERCUPS]);
  for (const burrow of [
    [74, 132],
    [81, 137],
    [84, 131],
  ] as const)
    site.lay(ROAD, blob(burrow, 1.5, 1.1));
  site.put(HAYSTACK, [91, 133]);
  site.put(PEACH, [93, 131]);
  site.place("warren", [80, 134], 9);
  site.person("farmer", "farmer", [90, 135]);
  site.animals("rabbit", [80, 134], { count: 12, radius: 8 });
}

/** Where the villagers' errands are done. */
export function pastures(site: Site): void {
  turnipField(site);
  sheepfold(site);
  warren(site);
}
