import { createGrid, type Grid, type Point, setBlocked } from "@surefoot/nav";
import type { ObjectLayer, TileLayer } from "../document.ts";
import { allLayers, isObstacleLayer, type NestedLayer } from "../layers.ts";
import { flagProperty } from "../properties.ts";
import { GID_MASK } from "../tiles.ts";
import { type MapGeometry, offsetOf } from "./map-geometry.ts";
import { isWalkableObject, type Warn } from "./marked-objects.ts";
import { cellShift, OWN_CELL, tileFootprint } from "./tile-footprints.ts";

/** What a layer blocks: all that is on it, nothing, or what its tiles and objects say. */
type Blocking = "all" | "nothing" | "marked";

export interface Ground {
  grid: Grid;
  ice: Grid | undefined;
}

/** The innermost of a layer and its groups that says anything decides. */
function blockingOf({ layer, groups }: NestedLayer): Blocking {
  for (const owner of [layer, ...groups.toReversed()]) {
    const collides = flagProperty(owner, "collides");
    if (collides !== undefined) return collides ? "all" : "nothing";
    if (isObstacleLayer(owner)) return "all";
  }
  return "marked";
}

/** A staggered map fills only a rectangle of its diamond grid. */
function emptyGrid({ document, projection }: MapGeometry): Grid {
  const grid = createGrid(projection.gridWidth, projection.gridHeight);
  if (document.orientation !== "staggered") return grid;
  grid.bits.fill(0xff);
  for (let y = 0; y < document.height; y++) {
    for (let x = 0; x < document.width; x++) {
      const cell = projection.cellOfTile({ x, y });
      setBlocked(grid, cell.x, cell.y, false);
    }
  }
  return grid;
}

function markTiles(
  geometry: MapGeometry,
  layer: TileLayer,
  offset: Point,
  blocking: Blocking,
  ground: Ground,
  warn: Warn,
): void {
  const { document, projection, rasterizer } = geometry;
  const { data } = layer;
  const { grid } = ground;
  const shift = cellShift(geometry, offset);
  const effects = new Map<number, { blocks: Point[]; isIce: boolean }>();
  let isWarned = false;
  const effectOf = (gid: number, x: number, y: number): { blocks: Point[]; isIce: boolean } => {
    const found = geometry.findTile(gid);
    if (!found && !isWarned) warn(`layer "${layer.name}"`, `no tileset has the tile ${gid & GID_MASK} at ${x},${y}`);
    isWarned ||= !found;
    const marked = found && blocking === "marked" ? tileFootprint(geometry, found, gid) : [];
    const isIce = flagProperty(found?.tile, "ice") ?? flagProperty(layer, "ice") ?? false;
    const effect = { blocks: blocking === "all" ? OWN_CELL : marked, isIce };
    if (found) effects.set(gid, effect);
    return effect;
  };

  let lastGid = 0;
  let effect = { blocks: OWN_CELL, isIce: false };
  for (let y = 0, index = 0; y < document.height; y++) {
    for (let x = 0; x < document.width; x++, index++) {
      const gid = data[index] | 0;
      if ((gid & GID_MASK) === 0) continue;
      if (gid !== lastGid) effect = effects.get(gid) ?? effectOf(gid, x, y);
      lastGid = gid;
      const { blocks, isIce } = effect;
      if (blocks.length === 0 && !isIce) continue;
      const cell = projection.cellOfTile({ x, y });
      if (blocks.length > 1) rasterizer.spend(blocks.length);
      for (const block of blocks) setBlocked(grid, cell.x + shift.x + block.x, cell.y + shift.y + block.y, true);
      if (isIce) {
        ground.ice ??= createGrid(grid.width, grid.height);
        setBlocked(ground.ice, cell.x + shift.x, cell.y + shift.y, true);
      }
    }
  }
}

function markObjects(geometry: MapGeometry, layer: ObjectLayer, offset: Point, blocking: Blocking, grid: Grid): void {
  for (const object of layer.objects) {
    const found = geometry.tileOf(object);
    const own = flagProperty(object, "collides");
    if (own === false || (own === undefined && isWalkableObject(object, found))) continue;
    const outlines = geometry.footprintOf(object, offset);
    const collides =
      own || blocking === "all" || (flagProperty(found?.tile, "collides") ?? flagProperty(found?.tileset, "collides"));
    if (outlines.length === 0 && collides) outlines.push(geometry.outlineOf(object, offset));
    for (const outline of outlines) geometry.rasterizer.overlapped(outline, (x, y) => setBlocked(grid, x, y, true));
  }
}

/** Hidden layers count, since collision layers are usually hidden. */
export function deriveGround(geometry: MapGeometry, warn: Warn): Ground {
  const ground: Ground = { grid: emptyGrid(geometry), ice: undefined };
  const layers = allLayers(geometry.document.layers);
  const exclusive = layers.findLast(
    (nested) => blockingOf(nested) === "all" && flagProperty(nested.layer, "exclusive"),
  );
  for (const nested of layers) {
    const { layer } = nested;
    const blocking = exclusive && nested !== exclusive ? "nothing" : blockingOf(nested);
    if (layer.type === "tilelayer") markTiles(geometry, layer, offsetOf(nested), blocking, ground, warn);
    if (layer.type === "objectgroup" && blocking !== "nothing")
      markObjects(geometry, layer, offsetOf(nested), blocking, ground.grid);
  }
  return ground;
}
