import { isBlocked, type Point } from "@surefoot/nav";
import type { TileLayer } from "../document.ts";
import { allLayers } from "../layers.ts";
import type { Box } from "../scene/geometry.ts";
import { lookOf } from "../scene/layer-look.ts";
import { type Area, boxArea, spreadFrom } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";
import { eraseObstacles, paintObstacles } from "./obstacle-painting.ts";
import { paintShadow, type ShadowColor, shadowReader } from "./shadow-painting.ts";
import { paintTerrain } from "./terrain/paint-terrain.ts";
import { terrainReader } from "./terrain/read-terrain.ts";
import type { Terrain } from "./terrain/terrain-sets.ts";
import { forEachCell, tileIndexer, wholeGrid, writeTiles } from "./tile-writing.ts";

/** Gids row by row. Where it has 0, painting leaves what is there. */
export interface TileStamp {
  width: number;
  height: number;
  gids: ArrayLike<number>;
}

export type Ink =
  | { kind: "terrain"; terrain: Terrain }
  /** The stamp repeats in all directions from the anchor. */
  | { kind: "tiles"; layer: TileLayer; stamp: TileStamp; anchor: Point }
  | { kind: "erase"; layer: TileLayer }
  | { kind: "obstacle" }
  | { kind: "free" }
  | { kind: "shadow"; color: ShadowColor };

export function paint(editor: MapEditor, ink: Ink, area: Area): void {
  if (ink.kind === "terrain") paintTerrain(editor, ink.terrain, area);
  else if (ink.kind === "tiles")
    writeTiles(editor, ink.layer, area, (x, y) => stampedAt(ink.stamp, x - ink.anchor.x, y - ink.anchor.y));
  else if (ink.kind === "erase") writeTiles(editor, ink.layer, area, () => 0);
  else if (ink.kind === "obstacle") paintObstacles(editor, area);
  else if (ink.kind === "free") eraseObstacles(editor, area);
  else paintShadow(editor, ink.color, area);
}

function stampedAt({ width, height, gids }: TileStamp, x: number, y: number): number | undefined {
  return gids[(((y % height) + height) % height) * width + (((x % width) + width) % width)] || undefined;
}

/** Tells cells apart in the way that matters to an ink. The tones of another terrain set count as alike. */
function readerFor(editor: MapEditor, ink: Ink): (x: number, y: number) => unknown {
  const { grid } = editor;
  if (ink.kind === "obstacle" || ink.kind === "free") return (x, y) => isBlocked(grid, x, y);
  if (ink.kind === "shadow") return shadowReader(editor);
  if (ink.kind === "terrain") {
    const terrainAt = terrainReader(editor);
    return (x, y) => {
      const terrain = terrainAt(x, y);
      return terrain?.set === ink.terrain.set ? terrain : terrain?.set;
    };
  }
  const indexAt = tileIndexer(editor);
  return (x, y) => ink.layer.data[indexAt(x, y)];
}

/** The cells that a fill at the seed reaches. */
export function floodArea(editor: MapEditor, ink: Ink, seed: Point): Area {
  const indexAt = tileIndexer(editor);
  const kindAt = readerFor(editor, ink);
  const wanted = kindAt(seed.x, seed.y);
  return spreadFrom(seed, wholeGrid(editor), (x, y) => indexAt(x, y) >= 0 && kindAt(x, y) === wanted);
}

/** The highest tile on the cell among the layers that are shown. */
export function pickTile(editor: MapEditor, { x, y }: Point): { layer: TileLayer; gid: number } | undefined {
  const index = tileIndexer(editor)(x, y);
  for (const nested of allLayers(editor.document.layers).reverse()) {
    const { layer } = nested;
    if (layer.type === "tilelayer" && layer.data[index] && lookOf(nested)) return { layer, gid: layer.data[index] };
  }
  return undefined;
}

export function pickStamp(editor: MapEditor, layer: TileLayer, box: Box): TileStamp {
  const gids = new Uint32Array(box.width * box.height);
  forEachCell(editor, boxArea(box), (x, y, index) => {
    gids[(y - box.y) * box.width + x - box.x] = layer.data[index];
  });
  return { width: box.width, height: box.height, gids };
}
