import { PEACH } from "../../scenery/broadleaf.ts";
import { STONE_LANTERN } from "../../scenery/lanterns.ts";
import { PAVILION } from "../../scenery/shrines.ts";
import { DAISIES, PETALS } from "../../terrain/decals.ts";
import { blob, depthIn } from "../areas.ts";
import { fence, road } from "../landforms.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";

/** Peach trees in staggered rows across the river, round a pavilion. */
export function orchard(site: Site): void {
  const bounds = blob([186, 140], 24, 15);
  road(site, 2, [184, 157], [186, 150], [186, 141]);
  site.put(PAVILION, [186, 139]);
  site.put(STONE_LANTERN, [182, 141], [189, 141]);
  fence(site, [172, 154], [182, 154]);
  fence(site, [188, 155], [198, 155]);
  site.animals("deer", [176, 146], { count: 5, radius: 6 });
  for (let row = 0; row < 7; row++) {
    for (let column = 0; column < 9; column++) {
      const [x, y] = [163 + column * 6 + (row % 2) * 3, 128 + row * 4];
      if (depthIn(bounds, x, y) > 0 && site.isVacant(x, y, 1)) site.put(PEACH, [x, y]);
    }
  }
  strew(site, bounds, 1.4, [PETALS, PETALS, PETALS, DAISIES]);
  site.reserved.add(bounds);
}
