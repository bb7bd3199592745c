import type { Projection } from "../projection.ts";
import { FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, type FoundTile } from "../tiles.ts";
import { type Box, chain, IDENTITY, type Matrix, translation } from "./geometry.ts";
import { cellAxes, tileBox } from "./tile-order.ts";

/** A `tilerendersize` of the game's own: the tile lies on its cell, be that a rectangle or a diamond. */
export const LIES_ON_CELL = "cell";

/** Fits a tile into a box and flips it as its gid says. A diagonal flip keeps the box's bottom left corner. */
export function fitTile({ width, height, tileset }: FoundTile, gid: number, box: Box): Matrix {
  const stretch = [box.width / width, box.height / height];
  const [scaleX, scaleY] = tileset.fillmode === "preserve-aspect-fit" ? stretch.fill(Math.min(...stretch)) : stretch;
  const isDiagonal = (gid & FLIPPED_DIAGONALLY) !== 0;
  const [across, down] = isDiagonal ? [box.height, box.width] : [box.width, box.height];
  return chain(
    translation(-width / 2, -height / 2),
    [scaleX, 0, 0, scaleY, 0, 0],
    isDiagonal ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    [gid & FLIPPED_HORIZONTALLY ? -1 : 1, 0, 0, gid & FLIPPED_VERTICALLY ? -1 : 1, 0, 0],
    translation(box.x + across / 2, box.y + box.height - down / 2),
  );
}

/** From a tile's pixels to pixels from the centre of its place in a tile layer, where it stands at the bottom left. */
export function stampMatrix(found: FoundTile, gid: number, projection: Projection): Matrix {
  const { tilerendersize, tileoffset } = found.tileset;
  if (tilerendersize === LIES_ON_CELL) {
    const { east, south } = cellAxes(projection);
    return chain(fitTile(found, gid, { x: -0.5, y: -0.5, width: 1, height: 1 }), [
      east.x,
      east.y,
      south.x,
      south.y,
      0,
      0,
    ]);
  }
  const cell = tileBox(projection);
  const { width, height } = tilerendersize === "grid" ? cell : found;
  return fitTile(found, gid, {
    x: cell.x + ((tileoffset?.x ?? 0) * width) / found.width,
    y: cell.y + cell.height - height + ((tileoffset?.y ?? 0) * height) / found.height,
    width,
    height,
  });
}
