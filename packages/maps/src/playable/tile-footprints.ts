import { cellOf, type Point } from "@surefoot/nav";
import { flagProperty } from "../properties.ts";
import { chain, translation } from "../scene/geometry.ts";
import { stampMatrix } from "../scene/tile-matrix.ts";
import type { FoundTile } from "../tiles.ts";
import { collisionOutlines, type MapGeometry } from "./map-geometry.ts";
import { movedOutline } from "./shapes.ts";

export const OWN_CELL: Point[] = [{ x: 0, y: 0 }];

/** How many cells a layer's offset moves its tiles. */
export function cellShift({ projection }: MapGeometry, offset: Point): Point {
  const centre = projection.toPixel({ x: 0, y: 0 });
  return cellOf(projection.toPoint({ x: centre.x + offset.x, y: centre.y + offset.y }));
}

/** The cells that a tile of a tile layer blocks, relative to its own. */
export function tileFootprint(geometry: MapGeometry, found: FoundTile, gid: number): Point[] {
  const { document, projection, rasterizer } = geometry;
  const { x, y } = projection.toPixel({ x: 0, y: 0 });
  const outlines = collisionOutlines(found, chain(stampMatrix(found, gid, projection), translation(x, y)));
  const collides = flagProperty(found.tile, "collides") ?? flagProperty(found.tileset, "collides");
  const fitsItsCell =
    found.tileset.tilerendersize === "grid" ||
    (found.width <= document.tilewidth && found.height <= document.tileheight);
  if (fitsItsCell || outlines.length === 0) return collides || outlines.length > 0 ? OWN_CELL : [];

  const cells = new Map<string, Point>(collides ? [["0,0", OWN_CELL[0]]] : []);
  for (const outline of outlines) {
    rasterizer.overlapped(movedOutline(outline, projection.toPoint), (x, y) => cells.set(`${x},${y}`, { x, y }));
  }
  return [...cells.values()];
}
