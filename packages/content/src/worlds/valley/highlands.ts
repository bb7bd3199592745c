import { CAMPFIRE } from "../../scenery/farm.ts";
import { PAIFANG } from "../../scenery/gates.ts";
import { COTTAGE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { PINE } from "../../scenery/pine.ts";
import { BOULDER, CAVE, CRAG, LOG, ROCK } from "../../scenery/rocks.ts";
import { PAVILION, STELE } from "../../scenery/shrines.ts";
import { BONES, PEBBLES } from "../../terrain/decals.ts";
import { ROAD } from "../../terrain/earth.ts";
import { blob, plot } from "../areas.ts";
import { cutGorge, raiseHill } from "../landforms.ts";
import { strew } from "../planting.ts";
import type { Site } from "../site.ts";
import { exitTo, shortcut } from "./exits.ts";

/** The last shelter, where the shortcut from the village comes out. */
function huntersCamp(site: Site): void {
  shortcut(site, [414, 124], "far-gate", "village-gate");
  site.put(COTTAGE, [406, 126, 0]);
  site.put(CAMPFIRE, [420, 131]);
  site.put(LOG, [420, 133], [423, 131]);
  site.put(LANTERN_POST, [410, 127]);
  site.put(PINE, [419, 122], [409, 121]);
  site.reserved.add(blob([414, 128], 13, 8));
}

function labyrinthCave(site: Site): void {
  raiseHill(site, plot([396, 138], [414, 148], 4));
  site.put(CAVE, [404, 150]);
  exitTo(site, "labyrinth", [404, 150]);
  site.put(STELE, [400, 151, 1], [409, 152, 0]);
}

function snowPass(site: Site): void {
  cutGorge(site, 5, [440, 116], [440, 103]);
  site.put(PAIFANG, [440, 106]);
  exitTo(site, "snow-pass", [440, 105]);
  site.put(CRAG, [435, 113], [446, 114]);
  site.put(STONE_LANTERN, [437, 115], [443, 116]);
}

/** A bare hollow in a horseshoe of cliffs, with a warning at its mouth. */
function bearsDen(site: Site): void {
  raiseHill(site, [...blob([448, 14], 30, 13), ...blob([424, 32], 8, 16), ...blob([470, 38], 10, 22)]);
  site.lay(ROAD, blob([447, 37], 9, 5));
  site.put(CRAG, [440, 30], [455, 31], [436, 47], [456, 48]);
  site.put(BOULDER, [447, 30], [436, 37], [458, 40]);
  site.put(ROCK, [444, 31], [450, 31], [438, 41]);
  site.put(STELE, [437, 56, 2]);
  site.put(STONE_LANTERN, [434, 57]);
  const den = blob([447, 38], 15, 11);
  site.shade.add(den);
  site.reserved.add(den);
  strew(site, den, 2.2, [PEBBLES, BONES, BONES]);
  site.animals("bear", [447, 36], { count: 2 });
}

export function highlands(site: Site): void {
  huntersCamp(site);
  labyrinthCave(site);
  snowPass(site);
  bearsDen(site);
  site.put(PAVILION, [409, 81]);
  site.put(CRAG, [322, 46], [328, 49], [346, 76], [388, 58], [392, 104], [268, 60], [386, 112], [318, 76]);
}
