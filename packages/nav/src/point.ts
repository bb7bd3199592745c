/** A place in navigation cells. A whole-number point is the centre of that cell, so cell n spans n-0.5 to n+0.5. */
export interface Point {
  x: number;
  y: number;
}

/** Route points lie on a lattice this fine, where geometry is exact in floating point and packs into integers. */
export const STEPS_PER_CELL = 16;

/** How far a route point may be from the centre of its cell along an axis: one lattice step short of the edge. */
export const MAX_OFFSET = 0.5 - 1 / STEPS_PER_CELL;

export function cellOf(point: Point): Point {
  return { x: cellAt(point.x), y: cellAt(point.y) };
}

/** The column or row of a coordinate. One on the edge between two belongs to the later. */
export function cellAt(coordinate: number): number {
  return Math.floor(coordinate + 0.5);
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function routeLength(points: readonly Point[]): number {
  let length = 0;
  for (let index = 1; index < points.length; index++) length += distance(points[index - 1], points[index]);
  return length;
}

/** The nearest lattice point strictly inside the point's own cell. */
export function snapToLattice(point: Point): Point {
  return { x: snap(point.x), y: snap(point.y) };
}

function snap(value: number): number {
  const centre = cellAt(value);
  const offset = Math.round((value - centre) * STEPS_PER_CELL) / STEPS_PER_CELL;
  return centre + Math.max(-MAX_OFFSET, Math.min(MAX_OFFSET, offset));
}
