import { CAMPFIRE } from "../../scenery/farm.ts";
import { COTTAGE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { PINE } from "../../scenery/pine.ts";
import { BOULDER, CRAG, LOG, ROCK } from "../../scenery/rocks.ts";
import { STELE } from "../../scenery/shrines.ts";
import { BONES, PEBBLES } from "../../terrain/decals.ts";
import { ROAD } from "../../terrain/earth.ts";
import { blob } from "../areas.ts";
import { raiseHill } from "../landforms.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { moonGate } from "./moon-gate.ts";

/** The last shelter, where the shortcut from the village comes out. */
function huntersCamp(site: Site): void {
  moonGate(site, [408, 78], "far gate", "village gate");
  site.put(COTTAGE, [399, 77, 0]);
  site.put(CAMPFIRE, [414, 85]);
  site.put(LOG, [415, 87], [417, 84]);
  site.put(LANTERN_POST, [403, 79]);
  site.put(PINE, [413, 76], [394, 75]);
  site.reserved.add(blob([408, 82], 13, 8));
}

/** A bare hollow in a horseshoe of cliffs, with a warning at its mouth. */
function tigersLair(site: Site): void {
  raiseHill(site, [...blob([448, 14], 30, 13), ...blob([424, 32], 8, 16), ...blob([470, 38], 10, 22)]);
  site.lay(ROAD, blob([447, 37], 9, 5));
  site.put(CRAG, [440, 30], [455, 31], [436, 47], [456, 48]);
  site.put(BOULDER, [447, 30], [436, 37], [458, 40]);
  site.put(ROCK, [444, 31], [450, 31], [438, 41]);
  site.put(STELE, [437, 56, 2]);
  site.put(STONE_LANTERN, [434, 57]);
  const lair = blob([447, 38], 15, 11);
  site.shade.add(lair);
  site.reserved.add(lair);
  strew(site, lair, 2.2, [PEBBLES, BONES, BONES]);
  site.animals("tiger", [447, 36]);
}

export function highlands(site: Site): void {
  huntersCamp(site);
  tigersLair(site);
  site.put(CRAG, [322, 46], [328, 49], [346, 76], [388, 58], [392, 104], [268, 60], [414, 120], [386, 112], [318, 76]);
}
