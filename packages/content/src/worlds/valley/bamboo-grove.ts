import { BAMBOO } from "../../scenery/bamboo.ts";
import { STONE_LANTERN } from "../../scenery/lanterns.ts";
import { SHRINE, STELE } from "../../scenery/shrines.ts";
import { LONG_GRASS, MUSHROOMS } from "../../terrain/decals.ts";
import { SAND } from "../../terrain/earth.ts";
import { PAVING } from "../../terrain/paving.ts";
import { blob, plot } from "../areas.ts";
import { growMaze } from "../maze.ts";
import { scatter, strew } from "../planting.ts";
import type { Site } from "../site.ts";

/** A haunted grove, with a hedge maze in a clearing and graves at its door. */
export function bambooGrove(site: Site): void {
  const { entrance, heart, corners } = growMaze(site, [60, 82], 13, 9);
  site.lay(SAND, plot(...corners));
  site.lay(PAVING, plot([58, 80], [62, 84], 0.5));
  site.put(SHRINE, [60, 80]);
  site.put(STONE_LANTERN, [58, 93], [62, 93]);
  site.reserved.add(plot([45, 72], [75, 96]));
  // A wisp keeps within the box round its path, so the path takes in two corners.
  site.animals("wisp", entrance, { radius: 0, patrol: { line: [entrance, ...corners, heart] } });

  site.put(STELE, [48, 96], [51, 95], [54, 97], [50, 99], [67, 96], [70, 95], [72, 98]);
  site.reserved.add(blob([60, 99], 16, 6));
  site.animals("ghost", [52, 97]);
  site.animals("ghost", [69, 98]);

  const grove = blob([66, 92], 36, 30);
  site.shade.add(grove);
  site.animals("boar", [86, 104]);
  scatter(site, grove, 3.1, [BAMBOO]);
  strew(site, grove, 3.5, [LONG_GRASS, LONG_GRASS, MUSHROOMS]);
}
