import { type Files, TileSheet } from "../terrain/tile-sheet.ts";
import { groundLayers } from "./ground-layers.ts";
import { addMarker } from "./markers.ts";
import type { Site } from "./site.ts";
import { atDepth, TiledMap } from "./tiled-map.ts";

/** A site as a Tiled map, with the tilesets and images that it uses. */
export function worldFiles(id: string, site: Site): Files {
  const { name, width, height, placed, markers } = site;
  const map = TiledMap.ofSquares(width, height);
  const terrain = new TileSheet(`${id}-terrain`);
  for (const [level, ids] of groundLayers(site, terrain).entries()) {
    map.addTiles(level === 0 ? "ground" : `overlay ${level}`, terrain, (x, y) => ids[y * width + x]);
  }
  map.addScenery(
    "bridges",
    `${id}-`,
    placed.filter(({ kind }) => kind.deck),
    atDepth("ground"),
  );
  map.addScenery(
    "scenery",
    `${id}-`,
    placed.filter(({ kind }) => !kind.deck),
  );
  for (const marker of markers) addMarker(map, marker);
  return map.files(id, { name });
}
