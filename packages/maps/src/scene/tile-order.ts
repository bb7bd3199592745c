import type { Point } from "@surefoot/nav";
import type { Layout, Projection } from "../projection.ts";
import type { Box } from "./geometry.ts";

export interface TiledPlane {
  layout: Layout;
  projection: Projection;
  renderOrder: string;
}

type TileVisit = (column: number, row: number, centreX: number, centreY: number) => void;

/** The pixels crossed by one step along each axis of the grid. */
export function cellAxes(projection: Projection): { east: Point; south: Point } {
  const origin = projection.toPixel({ x: 0, y: 0 });
  const stepTo = (cell: Point): Point => {
    const { x, y } = projection.toPixel(cell);
    return { x: x - origin.x, y: y - origin.y };
  };
  return { east: stepTo({ x: 1, y: 0 }), south: stepTo({ x: 0, y: 1 }) };
}

/** A tile's bounding box, about its centre. */
export function tileBox(projection: Projection): Box {
  const { east, south } = cellAxes(projection);
  const width = east.x - south.x;
  const height = east.y + south.y;
  return { x: -width / 2, y: -height / 2, width, height };
}

/** Visits the tiles whose centres lie in the box, in the order in which Tiled paints them. */
export function forEachTile(plane: TiledPlane, box: Box, visit: TileVisit): void {
  if (plane.layout.orientation === "orthogonal") forEachSquare(plane, box, visit);
  else forEachDiamond(plane, box, visit);
}

function forEachSquare({ layout, renderOrder }: TiledPlane, box: Box, visit: TileVisit): void {
  const { tileWidth, tileHeight } = layout;
  const left = Math.max(0, Math.ceil(box.x / tileWidth - 0.5));
  const right = Math.min(layout.width - 1, Math.floor((box.x + box.width) / tileWidth - 0.5));
  const top = Math.max(0, Math.ceil(box.y / tileHeight - 0.5));
  const bottom = Math.min(layout.height - 1, Math.floor((box.y + box.height) / tileHeight - 0.5));
  const leftward = renderOrder.startsWith("left");
  const upward = renderOrder.endsWith("up");
  for (let down = 0; down <= bottom - top; down++) {
    const row = upward ? bottom - down : top + down;
    for (let across = 0; across <= right - left; across++) {
      const column = leftward ? right - across : left + across;
      visit(column, row, (column + 0.5) * tileWidth, (row + 0.5) * tileHeight);
    }
  }
}

/** A screen row of diamonds is the cells with one sum of coordinates; their difference counts along it. */
function forEachDiamond({ layout, projection }: TiledPlane, box: Box, visit: TileVisit): void {
  const origin = projection.toPixel({ x: 0, y: 0 });
  const half = cellAxes(projection).east;
  const left = Math.ceil((Math.max(0, box.x) - origin.x) / half.x);
  const right = (Math.min(projection.pixelWidth, box.x + box.width) - origin.x) / half.x;
  const top = Math.ceil((Math.max(0, box.y) - origin.y) / half.y);
  const bottom = (Math.min(projection.pixelHeight, box.y + box.height) - origin.y) / half.y;
  for (let sum = top; sum <= bottom; sum++) {
    for (let difference = left + ((left + sum) & 1); difference <= right; difference += 2) {
      const { x, y } = projection.tileOfCell({ x: (sum + difference) >> 1, y: (sum - difference) >> 1 });
      if (x >= 0 && y >= 0 && x < layout.width && y < layout.height) {
        visit(x, y, origin.x + difference * half.x, origin.y + sum * half.y);
      }
    }
  }
}
