import { GINKGO, MAPLE, PEACH } from "../../scenery/broadleaf.ts";
import { CAMPFIRE } from "../../scenery/farm.ts";
import { COTTAGE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { CENSER, SHRINE } from "../../scenery/shrines.ts";
import { AZALEA } from "../../scenery/shrubs.ts";
import { PETALS } from "../../terrain/decals.ts";
import { PAVING } from "../../terrain/paving.ts";
import { blob, plot, ribbon, type Spot } from "../areas.ts";
import { fence } from "../landforms.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { exitTo, moonGate } from "./exits.ts";

// biome-ignore format: a path reads better as one run of spots
const PROWL: readonly Spot[] = [[304, 146], [314, 143], [324, 148], [322, 159], [311, 162], [303, 156]];

function guardPost(site: Site): void {
  fence(site, [252, 149], [252, 156]);
  fence(site, [252, 163], [252, 165], [247, 165]);
  site.put(LANTERN_POST, [251, 156], [251, 163]);
  site.put(COTTAGE, [246, 153, 0]);
  site.put(CAMPFIRE, [242, 154]);
  site.put(MAPLE, [255, 153], [256, 167]);
  site.reserved.add(blob([250, 160], 8, 10));
  site.place("wolf-gate", [250, 159], 4);
  site.person("guard", "guard", [249, 156]);
}

function farShrine(site: Site): void {
  site.lay(PAVING, plot([361, 141], [371, 145]), plot([365, 144], [367, 147], 0.5), plot([370, 141], [378, 142], 0.5));
  site.put(SHRINE, [366, 141]);
  site.put(CENSER, [364, 142]);
  site.put(STONE_LANTERN, [361, 142], [370, 140]);
  site.put(GINKGO, [362, 139], [358, 143]);
  site.place("far-shrine", [366, 144], 4);

  moonGate(site, [377, 137]);
  exitTo(site, "garden", [377, 137]);
  site.put(PEACH, [372, 136], [382, 135], [375, 133], [380, 132]);
  site.put(AZALEA, [374, 139], [380, 139]);
  strew(site, blob([377, 137], 8, 5), 1.3, [PETALS]);
  site.reserved.add(blob([370, 142], 14, 9));
}

/** The highway through the maple wood, from the last guard to the shrine beyond the wolves. */
export function wolfRoad(site: Site): void {
  guardPost(site);
  site.animals("wolf", [274, 158], {
    count: 2,
    patrol: {
      line: [
        [274, 158],
        [292, 150],
      ],
    },
  });
  site.reserved.add(ribbon([...PROWL, PROWL[0]], 4));
  site.animals("wolf", PROWL[0], { count: 3, patrol: { loop: PROWL } });
  farShrine(site);
}
