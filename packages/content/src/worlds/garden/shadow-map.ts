import { createGrid, isBlocked, labelRegions, regionAt } from "@surefoot/nav";
import type { Picture } from "../../baker/picture.ts";
import { paintMural } from "../mural.ts";
import { COLUMNS, ROWS } from "./grounds.ts";

/** The cell size that a picture map has unless it states one. */
const CELL_PIXELS = 8;

const [BLACK, WHITE, YELLOW] = [0x000000, 0xffffff, 0xffff00];

/** `isSolid` is asked about the middle of each cell. Ground that cannot be walked to from `portal` is black too. */
export function paintShadowMap(
  picture: Picture,
  portal: readonly [number, number],
  isSolid: (x: number, y: number) => boolean,
): Picture {
  const middleOf = (cell: number): number => (cell + 0.5) * CELL_PIXELS;
  const cellOf = (pixel: number): number => Math.floor(pixel / CELL_PIXELS);
  const grid = createGrid(cellOf(picture.width), cellOf(picture.height), (x, y) => isSolid(middleOf(x), middleOf(y)));
  const { regions } = labelRegions(grid);
  const home = regionAt(regions, cellOf(portal[0]), cellOf(portal[1]));
  return paintMural(COLUMNS, ROWS, (x, y) => {
    if (isBlocked(grid, cellOf(x), cellOf(y)) || regionAt(regions, cellOf(x), cellOf(y)) !== home) return BLACK;
    return Math.hypot((x - portal[0]) / 22, (y - portal[1]) / 10) < 1 ? YELLOW : WHITE;
  });
}
