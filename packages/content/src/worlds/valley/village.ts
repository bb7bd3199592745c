import { BAMBOO } from "../../scenery/bamboo.ts";
import { CAMPHOR, ELM, GINKGO, PEACH } from "../../scenery/broadleaf.ts";
import { HAYSTACK } from "../../scenery/farm.ts";
import { COTTAGE, HOUSE, TEMPLE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { JARS, STALL, TEA_TABLE, WELL } from "../../scenery/market.ts";
import { CENSER, SHRINE } from "../../scenery/shrines.ts";
import { AZALEA, BUSH } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { CABBAGES } from "../../terrain/crops.ts";
import { DAISIES, LILY_PADS, LOTUS, POPPIES } from "../../terrain/decals.ts";
import { PAVING } from "../../terrain/paving.ts";
import { blob, plot } from "../areas.ts";
import { fence, flood, road } from "../landforms.ts";
import { float, scatter, strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { shortcut } from "./exits.ts";

function square(site: Site): void {
  site.lay(PAVING, plot([122, 125], [147, 137], 2), plot([129, 112], [131, 126], 0.5));
  site.put(TEMPLE, [138, 124]);
  site.put(CENSER, [138, 127]);
  site.put(STONE_LANTERN, [133, 125], [143, 125]);
  site.put(STALL, [124, 127, 0], [124, 134, 1], [128, 134, 2], [145, 134, 0]);
  site.put(JARS, [126, 127], [122, 134], [143, 134]);
  site.put(WELL, [134, 132]);
  site.put(TEA_TABLE, [132, 136]);
  site.put(LANTERN_POST, [128, 124], [137, 138], [142, 138], [121, 128], [148, 126], [137, 149], [142, 149]);
  site.put(GINKGO, [146, 122], [133, 120]);
  shortcut(site, [147, 143], "village-gate", "far-gate");
  site.lay(PAVING, plot([140, 145], [147, 147]));
}

function lanes(site: Site): void {
  road(site, 2.4, [122, 131], [112, 131], [104, 130]);
  road(site, 2.2, [139, 146], [126, 146], [114, 147], [104, 146]);
  road(site, 2.2, [104, 115], [116, 115], [130, 114], [148, 114]);
  road(site, 2.2, [104, 115], [102, 130], [104, 146], [108, 161]);
  site.put(
    HOUSE,
    [133, 144, 0],
    [118, 144, 2],
    [117, 128, 1],
    [109, 128, 0],
    [124, 112, 2],
    [109, 112, 1],
    [137, 112, 0],
    [124, 122, 0],
    [113, 158, 1],
  );
  site.put(COTTAGE, [125, 144, 1], [110, 144, 0], [117, 112, 0], [145, 112, 1], [97, 142, 1], [97, 122, 0]);
  site.put(JARS, [129, 144], [113, 128], [120, 112], [141, 112], [113, 144]);
  site.put(AZALEA, [122, 144], [105, 127], [113, 112], [133, 112], [137, 143], [121, 124]);
  site.put(SHRINE, [99, 133]);
  site.put(LANTERN_POST, [106, 133], [107, 149], [127, 116]);
}

function gardens(site: Site): void {
  site.lay(CABBAGES, plot([108, 134], [113, 137]), plot([108, 118], [116, 120]));
  fence(site, [115, 137], [115, 134], [119, 134]);
  site.put(HAYSTACK, [118, 136], [119, 120], [96, 145]);
  flood(site, blob([96, 152], 5, 3));
  float(site, blob([96, 152], 5, 3), 1.5, [LOTUS, LILY_PADS]);
  site.put(WILLOW, [90, 151], [152, 122], [152, 137], [153, 112]);
  site.put(PEACH, [121, 140], [106, 124], [129, 140], [101, 149]);
  site.put(BAMBOO, [113, 108], [120, 108], [141, 108], [105, 109], [149, 109]);
}

function villagers(site: Site): void {
  site.person("child", "child", [141, 151], 5);
  site.person("weaver", "weaver", [121, 146], 5);
  site.person("pedlar", "innkeeper", [126, 129]);
  site.person("porter", "farmer", [140, 132], 8);
  site.person("grandmother", "weaver", [135, 128], 3);
  site.person("child", "child", [112, 131], 6);
  site.person("fisher", "shepherd", [151, 131], 3);
}

export function village(site: Site): void {
  square(site);
  lanes(site);
  gardens(site);
  villagers(site);
  const bounds = plot([93, 104], [153, 158], 8);
  scatter(site, bounds, 5, [ELM, PEACH, CAMPHOR]);
  scatter(site, bounds, 4, [AZALEA, BUSH]);
  strew(site, bounds, 2.6, [DAISIES, POPPIES]);
  site.reserved.add(bounds);
  site.animals("sheep", [98, 127], { count: 4 });
  site.animals("rabbit", [110, 122], { count: 2 });
  site.animals("rabbit", [144, 117], { count: 2 });
}
