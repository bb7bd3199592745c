import { isSamePoint, type Point } from "./point.ts";

/**
 * Searches add whole numbers, so that equal paths tie exactly however long they are. The ratio is a convergent of √2:
 * it ranks two paths as real numbers would unless their counts of diagonal steps differ by 13,860 or more.
 */
export const STRAIGHT_COST = 13_860;
const DIAGONAL_COST = 19_601;

/** The eight steps, clockwise on screen from east. Odd ones are diagonal. */
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

/** The cost of the shortest grid path across open ground. Written without branches, which would be mispredicted. */
export function octileCost(dx: number, dy: number): number {
  const across = (dx ^ (dx >> 31)) - (dx >> 31);
  const down = (dy ^ (dy >> 31)) - (dy >> 31);
  const diagonals = down + ((across - down) & ((across - down) >> 31));
  return (Math.imul(across + down, STRAIGHT_COST) - Math.imul(diagonals, 2 * STRAIGHT_COST - DIAGONAL_COST)) | 0;
}

/** The longest side of a grid whose cells can be packed. */
export const MAX_SIDE = 2 ** 15;

/** A cell in one integer: y above 16 bits of x. */
export function packCell(x: number, y: number): number {
  return (y << 16) | x;
}

export function unpackCell(cell: number): Point {
  return { x: cell & 0xffff, y: cell >> 16 };
}

/** `octileCost` between packed cells. */
export function costBetween(from: number, to: number): number {
  return octileCost((to & 0xffff) - (from & 0xffff), (to >> 16) - (from >> 16));
}

/** Where the path from one cell to another turns, if it takes its diagonal steps first. */
export function elbowBetween(from: Point, to: Point): Point {
  const diagonals = Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return {
    x: to.x < from.x ? from.x - diagonals : from.x + diagonals,
    y: to.y < from.y ? from.y - diagonals : from.y + diagonals,
  };
}

/** Extends a path that is kept as its turning points. */
export function extendPath(points: Point[], next: Point): void {
  const last = points[points.length - 1];
  if (isSamePoint(last, next)) return;
  if (points.length > 1) {
    const before = points[points.length - 2];
    if ((last.x - before.x) * (next.y - last.y) === (last.y - before.y) * (next.x - last.x)) points.pop();
  }
  points.push(next);
}

export interface GridPath {
  /** The length in cells. */
  cost: number;
  /** The turning points, ends included. */
  cells: Point[];
}
