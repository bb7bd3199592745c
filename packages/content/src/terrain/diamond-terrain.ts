import { FLAGSTONES, ICE, SNOWFIELD, TRAIL } from "../worlds/snow-pass/snow.ts";
import { CornerTiles } from "./corner-tiles.ts";
import { DIAMONDS } from "./diamonds.ts";
import { ROAD, SAND } from "./earth.ts";
import { PAVING } from "./paving.ts";
import { type Files, TileSheet } from "./tile-sheet.ts";
import { DEEP_WATER, WATER } from "./water.ts";

/** From the bottom up. */
const TERRAINS = [SAND, ROAD, PAVING, SNOWFIELD, TRAIL, FLAGSTONES, WATER, DEEP_WATER, ICE];

/** What the editor paints new diamond maps with. */
export function diamondTerrainFiles(): Files {
  const sheet = new TileSheet("diamond-terrain");
  const tiles = new CornerTiles(sheet, DIAMONDS);
  sheet.fields.wangsets = [tiles.grassSet(), ...TERRAINS.map((terrain) => tiles.terrainSet(terrain))];
  return sheet.files();
}
