import { BAMBOO } from "../../scenery/bamboo.ts";
import { CAMPHOR, PEACH } from "../../scenery/broadleaf.ts";
import { HAYSTACK, SCARECROW } from "../../scenery/farm.ts";
import { COTTAGE, HOUSE } from "../../scenery/houses.ts";
import { JARS, WELL } from "../../scenery/market.ts";
import { AZALEA } from "../../scenery/shrubs.ts";
import { CABBAGES, PADDY, RAPESEED } from "../../terrain/crops.ts";
import { ROAD } from "../../terrain/earth.ts";
import { blob, plot, reshaped, type Spot } from "../areas.ts";
import { fence } from "../landforms.ts";
import { standOf } from "../planting.ts";
import type { Site } from "../site.ts";

/** Rows of plots that bend with the land. */
function fields(site: Site, [left, top]: Spot, [right, bottom]: Spot): void {
  const bend = (x: number): number => Math.sin(x / 9) * 1.6;
  for (let y = top; y < bottom; y += 7) {
    for (let x = left, width = 0; x < right - 4; x += width + 3) {
      width = Math.min(right - x, site.dice.whole(7, 12));
      const middle: Spot = [x + Math.floor(width / 2), y + 2 + Math.round(bend(x + width / 2))];
      if (site.dice.chance(0.1)) {
        site.put(PEACH, [middle[0] - 2, middle[1] + 1]);
        site.put(HAYSTACK, [middle[0] + 2, middle[1]]);
        continue;
      }
      const crop = standOf(site, [RAPESEED, PADDY, PADDY, PADDY, RAPESEED], middle);
      site.lay(
        crop,
        reshaped(
          plot([x, y], [x + width, y + 4], 1.2),
          ({ depthAt }, east, south) => depthAt(east, south - bend(east)) + 0.15,
        ),
      );
      if (site.dice.chance(0.2)) site.put(SCARECROW, middle);
    }
  }
  site.reserved.add(plot([left, top], [right, bottom]));
}

/** Two houses on a yard that a road ends at or passes through. */
function farmstead(site: Site, [x, y]: Spot): void {
  site.lay(ROAD, blob([x, y], 7, 3));
  site.put(HOUSE, [x - 3, y - 3]);
  site.put(COTTAGE, [x + 5, y - 4]);
  site.put(WELL, [x - 8, y]);
  site.put(JARS, [x + 1, y - 3]);
  site.put(AZALEA, [x + 8, y - 4], [x - 7, y - 3]);
  site.put(HAYSTACK, [x + 10, y - 6], [x + 12, y - 5]);
  site.put(CAMPHOR, [x - 10, y - 5]);
  site.put(BAMBOO, [x + 1, y - 7], [x + 3, y - 8]);
  site.lay(CABBAGES, plot([x - 9, y + 4], [x - 3, y + 6]));
  fence(site, [x - 11, y + 3], [x - 11, y + 8], [x - 3, y + 8]);
  site.reserved.add(blob([x, y + 1], 14, 10));
  site.animals("sheep", [x + 4, y + 5], { count: 4 });
}

export function farmland(site: Site): void {
  fields(site, [42, 178], [65, 212]);
  fields(site, [73, 170], [96, 218]);
  fields(site, [52, 144], [84, 156]);
  fields(site, [224, 168], [248, 180]);
  farmstead(site, [34, 167]);
  farmstead(site, [76, 252]);
  farmstead(site, [56, 40]);
  farmstead(site, [168, 263]);
}
