import { BOARDWALK, SAMPAN } from "../../scenery/bridges.ts";
import { PEACH } from "../../scenery/broadleaf.ts";
import { COTTAGE, HOUSE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { JARS, STALL } from "../../scenery/market.ts";
import { BOULDER, CRAG } from "../../scenery/rocks.ts";
import { PAVILION } from "../../scenery/shrines.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { LILY_PADS, LOTUS } from "../../terrain/decals.ts";
import { ROAD, SAND } from "../../terrain/earth.ts";
import { DEEP_WATER, WATER } from "../../terrain/water.ts";
import { blob, reshaped } from "../areas.ts";
import { flood } from "../landforms.ts";
import { float } from "../planting.ts";
import type { Site } from "../site.ts";

/** The lake, its fishing hamlet, and the island that a boardwalk leads to. */
export function lakeside(site: Site): void {
  flood(site, [...blob([218, 234], 38, 18), ...blob([215, 222], 20, 8)]);
  const island = blob([215, 231], 10, 6.5);
  site.field(WATER).cut(island);
  site.field(DEEP_WATER).cut(reshaped(island, ({ depthAt }, x, y) => depthAt(x, y) + 1.75));
  site.field(SAND).cut(reshaped(island, ({ depthAt }, x, y) => depthAt(x, y) - 1));
  site.put(BOARDWALK, [215, 214], [215, 222]);
  site.put(PAVILION, [219, 232]);
  site.put(WILLOW, [209, 231], [200, 212], [231, 212]);
  site.put(PEACH, [212, 234]);
  site.put(STONE_LANTERN, [216, 233]);
  site.reserved.add(island);
  site.animals("rabbit", [214, 230], { count: 2, radius: 2 });

  site.lay(ROAD, blob([215, 207], 11, 2.6));
  site.put(HOUSE, [207, 204, 1]);
  site.put(COTTAGE, [221, 204, 0], [228, 206, 1]);
  site.put(STALL, [210, 209, 1]);
  site.put(JARS, [211, 204], [224, 205]);
  site.put(LANTERN_POST, [218, 209]);
  site.person("fisher", "shepherd", [215, 208], 4);
  site.put(SAMPAN, [211, 218], [220, 217], [226, 221], [196, 240], [238, 243]);
  site.put(CRAG, [240, 231], [202, 245]);
  site.put(BOULDER, [244, 233], [206, 246]);
  float(site, [...blob([203, 222], 7, 5), ...blob([228, 226], 5, 6), ...blob([218, 242], 9, 3)], 1.3, [
    LOTUS,
    LILY_PADS,
  ]);
}
