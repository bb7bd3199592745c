import { ARCHED_BRIDGE, BOARDWALK } from "../../scenery/bridges.ts";
import { BOULDER, CRAG } from "../../scenery/rocks.ts";
import { PAVILION } from "../../scenery/shrines.ts";

import { WATERFALL } from "../../terrain/water.ts";
import { blob, plot, ribbon, type Spot } from "../areas.ts";
import { cutGorge, flood, raiseHill } from "../landforms.ts";
import type { Site } from "../site.ts";

// biome-ignore format: a course reads better as one run of spots
const RIVER: readonly Spot[] = [
  [198, 30], [184, 42], [176, 54], [176, 66], [170, 84], [160, 104], [158, 122], [158, 134], [157, 146], [153, 157],
  [153, 167], [159, 182], [174, 200], [184, 218], [200, 230],
];
// biome-ignore format: as above
const STREAM: readonly Spot[] = [
  [372, 118], [352, 126], [339, 138], [336, 148], [336, 158], [330, 178], [314, 196], [301, 200], [289, 200], [270, 210],
  [248, 228],
];
// biome-ignore format: as above
const OUTFLOW: readonly Spot[] = [[226, 246], [222, 261], [222, 273], [228, 292]];

/** The river falls from the northern range, passes the village, and leaves by way of the lake. */
export function rivers(site: Site): void {
  raiseHill(site, plot([188, 8], [212, 25], 3));
  flood(site, [...ribbon(RIVER, 5.6), ...blob([200, 28], 9, 5.5), ...ribbon(STREAM, 4.4), ...blob([374, 117], 12, 7)]);
  site.lay(WATERFALL, plot([199, 20], [201, 26]));
  site.put(CRAG, [197, 21], [204, 21]);
  site.put(BOULDER, [200, 20], [202, 20], [190, 29], [211, 29]);
  site.put(PAVILION, [213, 35]);

  flood(site, ribbon(OUTFLOW, 5.6));
  cutGorge(site, 4, ...OUTFLOW);

  site.put(ARCHED_BRIDGE, [176, 60], [158, 128], [153, 162], [336, 153], [222, 267]);
  site.put(BOARDWALK, [295, 200]);
}
