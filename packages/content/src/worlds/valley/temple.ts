import { GINKGO, MAPLE } from "../../scenery/broadleaf.ts";
import { PAIFANG } from "../../scenery/gates.ts";
import { TEMPLE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { JARS } from "../../scenery/market.ts";
import { PAGODA } from "../../scenery/pagoda.ts";
import { PINE } from "../../scenery/pine.ts";
import { CENSER, PAVILION, STELE } from "../../scenery/shrines.ts";
import { AZALEA } from "../../scenery/shrubs.ts";
import { FALLEN_LEAVES, LILY_PADS, LOTUS } from "../../terrain/decals.ts";
import { PAVING } from "../../terrain/paving.ts";
import { blob, plot } from "../areas.ts";
import { flood } from "../landforms.ts";
import { float, strew } from "../planting.ts";
import type { Site } from "../site.ts";

/** The pagoda and its court, under a cliff at the middle of the valley. */
export function temple(site: Site): void {
  site.lay(PAVING, plot([222, 95], [248, 102], 1.5), plot([234, 100], [236, 116], 0.5));
  site.put(PAGODA, [235, 96]);
  site.put(TEMPLE, [226, 95]);
  site.put(PAVILION, [245, 95]);
  site.put(CENSER, [235, 99], [226, 98]);
  site.put(JARS, [230, 96], [248, 97]);
  site.put(LANTERN_POST, [223, 101], [247, 101], [231, 98], [239, 98]);
  site.put(PAIFANG, [235, 114]);
  for (const y of [104, 108, 118]) site.put(STONE_LANTERN, [232, y], [238, y]);
  site.put(GINKGO, [240, 93], [219, 98], [251, 98], [229, 112], [241, 112]);
  site.put(MAPLE, [218, 105], [252, 106]);
  site.put(PINE, [219, 91], [250, 91]);
  site.put(STELE, [223, 104], [225, 104], [227, 104]);
  site.put(AZALEA, [230, 104], [240, 104], [221, 103], [231, 115], [239, 115]);
  flood(site, blob([245, 106], 4, 2.4));
  float(site, blob([245, 106], 4, 2.4), 1.3, [LOTUS, LILY_PADS]);
  const grounds = blob([235, 102], 21, 16);
  strew(site, grounds, 2, [FALLEN_LEAVES]);
  site.reserved.add(grounds);
  site.animals("deer", [225, 108], { count: 5 });
}
