import { isBlocked } from "@surefoot/nav";
import type { Tileset } from "../document.ts";
import { dress } from "../dressing/dress.ts";
import { toProperties } from "../formats/picture/picture-objects.ts";
import { nextLayerId } from "../layers.ts";
import type { MapSource } from "../map-source.ts";
import { layoutOf } from "../placement.ts";
import { createTileFinder } from "../tiles.ts";
import type { MapEditor } from "./map-editor.ts";
import { paintObstacles, unmark } from "./obstacle-painting.ts";
import { wholeGrid } from "./tile-writing.ts";
import { addTileset } from "./tilesets.ts";

/**
 * The game dresses a map only while it has no art at all, so the first tile painted would strip it bare. This makes the
 * dressing the map's own, to paint on. Hedges, rocks and roofs then block by their tiles, and no cell changes.
 */
export async function dressMap(editor: MapEditor, shipped: MapSource): Promise<void> {
  const { document } = editor;
  const before = { ...editor.grid, bits: editor.grid.bits.slice() };
  const art = await dress({ grid: before, layout: layoutOf(document) }, shipped);
  const findTile = createTileFinder(art.tilesets);
  const shifts = new Map(
    art.tilesets.map((tileset) => [tileset, addTileset(editor, tileset).firstgid - tileset.firstgid]),
  );
  const renumbered = (gid: number): number => gid && gid + (shifts.get(findTile(gid)?.tileset as Tileset) ?? 0);
  const firstId = nextLayerId(document);
  const layers = art.layers.map((layer, index) => ({
    ...layer,
    id: firstId + index,
    data: layer.data.map(renumbered),
    // Only the lowest lies cell for cell on the grid.
    properties: [...(layer.properties ?? []), ...toProperties({ collides: index > 0 ? false : undefined })],
  }));
  editor.set(document, { layers: [...layers, ...document.layers], nextlayerid: firstId + layers.length });
  unmark(editor, "all", { box: wholeGrid(editor), has: () => true });
  const { grid } = editor;
  paintObstacles(editor, { box: wholeGrid(editor), has: (x, y) => isBlocked(before, x, y) && !isBlocked(grid, x, y) });
}
