import { type Board, piecesOf } from "../board.ts";
import { CELL_COUNT } from "./rules.ts";

/** A position is, for each shape, a mask of its pieces' top-left cells. Pieces of one shape are thus interchangeable. */
const SHAPES = [
  { width: 2, height: 2 },
  { width: 1, height: 2 },
  { width: 2, height: 1 },
  { width: 1, height: 1 },
];
export const SHAPE_COUNT = SHAPES.length;
export const CAO_CAO_SHAPE = 0;

/** The tables below are indexed by `shape * 32 + cell`. */
function tabulate(valueAt: (shape: (typeof SHAPES)[number], x: number, y: number) => number): number[] {
  return Array.from({ length: SHAPE_COUNT * 32 }, (_, entry) => {
    const [shape, x, y] = [SHAPES[entry >> 5], entry & 3, (entry & 31) >> 2];
    return x + shape.width <= 4 && y + shape.height <= 5 ? valueAt(shape, x, y) : 0;
  });
}

/**
 * A position's key is the sum of its pieces' weights: 20 bits for soldiers, 16 for standing generals and 15 for lying
 * ones. Cao Cao counts as both on one cell, which no two generals can be.
 */
function weightOf({ width, height }: (typeof SHAPES)[number], x: number, y: number): number {
  const standing = height === 2 ? 2 ** (20 + y * 4 + x) : 0;
  const lying = width === 2 ? 2 ** (36 + y * 3 + x) : 0;
  return standing + lying || 2 ** (y * 4 + x);
}

export const WEIGHTS = Float64Array.from(tabulate(weightOf));
export const MIRRORED_WEIGHTS = Float64Array.from(tabulate((shape, x, y) => weightOf(shape, 4 - shape.width - x, y)));
export const COVERS = Int32Array.from(
  tabulate(({ width, height }, x, y) => ((width === 2 ? 0b11 : 0b1) * (height === 2 ? 0x11 : 0x1)) << (y * 4 + x)),
);

/** The shape of each piece and its top-left cell. */
export function anchorsOf(board: Board): { shape: number; cell: number }[] {
  return piecesOf(board).map(({ x, y, width, height }) => ({
    shape: SHAPES.findIndex((shape) => shape.width === width && shape.height === height),
    cell: y * 4 + x,
  }));
}

/** How a cell's number changes going up, down, left and right. The opposite of `way` is `way ^ 1`. */
export const WAYS = Int32Array.of(-4, 4, -1, 1);

const LEFT_EDGE = 0x11111;

/** The top-left cells from which a piece of a shape could go one cell that way, given the mask of free cells. */
export function movableFrom(shape: number, way: number, free: number): number {
  const isWide = (shape & 1) === 0;
  const isTall = shape < 2;
  if (way < 2) {
    const edge = isWide ? free & (free >> 1) : free;
    return way === 0 ? edge << 4 : edge >> (isTall ? 8 : 4);
  }
  const edge = isTall ? free & (free >> 4) : free;
  if (way === 2) return (edge << 1) & ~LEFT_EDGE;
  return isWide ? (edge >> 2) & (LEFT_EDGE * 3) : (edge >> 1) & (LEFT_EDGE * 7);
}

export const ALL_CELLS = (1 << CELL_COUNT) - 1;
