import { BAMBOO } from "../../scenery/bamboo.ts";
import { CAMPHOR, MAPLE, PEACH } from "../../scenery/broadleaf.ts";
import { SIGNPOST } from "../../scenery/farm.ts";
import { PAIFANG } from "../../scenery/gates.ts";
import { TEAHOUSE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { JARS, TEA_TABLE } from "../../scenery/market.ts";
import { BOULDER, ROCK } from "../../scenery/rocks.ts";
import { AZALEA, BUSH, REEDS } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { ASTERS, BUTTERCUPS, DAISIES, LILY_PADS, LONG_GRASS, LOTUS, PETALS, POPPIES } from "../../terrain/decals.ts";

import { PAVING } from "../../terrain/paving.ts";
import { blob, plot } from "../areas.ts";
import { flood, road } from "../landforms.ts";
import { float, strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { exitTo } from "./exits.ts";
import { START } from "./extent.ts";

/** The first screen that a player sees. */
export function villageGate(site: Site): void {
  site.markers.push({ type: "spawn", name: "start", at: START });
  site.reserved.add(plot([116, 147], [161, 175]));

  road(site, 2.8, [140, 162], [140, 156]);

  road(site, 2, [127.5, 160], [127.5, 163], [127.5, 168]);
  site.lay(PAVING, plot([139, 136], [141, 156], 0.5), plot([122, 156], [133, 160]));
  site.put(PAIFANG, [140, 155]);
  site.put(TEAHOUSE, [128, 157]);
  exitTo(site, "teahouse", [127.5, 158], 2);
  site.person("elder", "elder", [134, 162]);
  site.put(TEA_TABLE, [124, 159], [132, 159]);
  site.put(JARS, [123, 157]);
  site.put(STONE_LANTERN, [136, 157], [144, 157]);
  site.put(LANTERN_POST, [146, 160], [160, 159]);
  site.put(SIGNPOST, [145, 165]);

  site.put(PEACH, [135, 153, 0], [145, 152, 1], [143, 171, 2], [160, 155, 3]);
  site.put(WILLOW, [149, 155, 0], [159, 170, 1]);
  site.put(BAMBOO, [121, 155], [122, 152], [120, 158], [123, 151]);
  site.put(MAPLE, [118, 169, 0]);
  site.put(CAMPHOR, [150, 148], [147, 178]);
  site.put(AZALEA, [134, 156, 0], [146, 156, 2], [121, 160, 0], [139, 171, 1]);
  site.put(BUSH, [135, 155], [145, 155], [158, 158], [119, 166]);
  strew(site, [...blob([142, 170], 4, 2.5), ...blob([145, 153], 3), ...blob([135, 154], 3)], 1.1, [PETALS]);
  strew(site, [...blob([138, 167], 4, 2), ...blob([145, 158], 3, 2), ...blob([136, 159], 2)], 1.2, [
    DAISIES,
    POPPIES,
    BUTTERCUPS,
  ]);
  strew(site, blob([159, 166], 3), 1.2, [ASTERS]);

  site.put(BUSH, [131, 166], [123, 161], [135, 168]);
  strew(site, [...blob([122, 166], 3, 1.2), ...blob([132, 161], 3, 1), ...blob([141, 167], 5, 2)], 1.6, [LONG_GRASS]);

  flood(site, blob([151, 169], 4.5, 3));
  float(site, [...blob([150, 169], 4, 3), ...blob([154, 155], 2, 3)], 1.4, [LOTUS, LOTUS, LILY_PADS]);
  site.put(REEDS, [146, 168], [147, 171], [148, 172], [156, 166], [151, 157], [156, 157], [157, 155]);
  site.put(BOULDER, [146, 171]);
  site.put(ROCK, [157, 167], [150, 158]);

  site.animals("sheep", [138, 168], { count: 4, radius: 3 });
  site.animals("rabbit", [143, 166], { count: 3, radius: 3 });
  site.animals("deer", [144, 159], { count: 2, radius: 2 });
}
