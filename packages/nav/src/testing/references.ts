import { type Grid, isBlocked } from "../grid.ts";
import type { Point } from "../point.ts";

/** Textbook Dijkstra in floating point: the length of the shortest grid path from one cell to any other. */
export function dijkstra(grid: Grid, from: Point): (to: Point) => number {
  const lengths = new Float64Array(grid.width * grid.height).fill(Number.POSITIVE_INFINITY);
  // No step is shorter than 1, so cells may be taken in any order within one whole length.
  const buckets = [[from]];
  lengths[from.y * grid.width + from.x] = 0;
  for (const bucket of buckets) {
    for (const cell of bucket ?? []) {
      for (let x = cell.x - 1; x <= cell.x + 1; x++) {
        for (let y = cell.y - 1; y <= cell.y + 1; y++) {
          if (isBlocked(grid, x, y) || isBlocked(grid, x, cell.y) || isBlocked(grid, cell.x, y)) continue;
          const length = lengths[cell.y * grid.width + cell.x] + Math.hypot(x - cell.x, y - cell.y);
          if (length >= lengths[y * grid.width + x] - 1e-9) continue;
          lengths[y * grid.width + x] = length;
          buckets[Math.floor(length)] ??= [];
          buckets[Math.floor(length)].push({ x, y });
        }
      }
    }
  }
  return (to) => lengths[to.y * grid.width + to.x];
}

/** The separating axis test, against every closed obstacle square near the segment. Exact for lattice points. */
export function touchesObstacle(grid: Grid, a: Point, b: Point): boolean {
  const side = (x: number, y: number) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  for (let y = Math.ceil(Math.min(a.y, b.y) - 0.5); y <= Math.max(a.y, b.y) + 0.5; y++) {
    for (let x = Math.ceil(Math.min(a.x, b.x) - 0.5); x <= Math.max(a.x, b.x) + 0.5; x++) {
      if (!isBlocked(grid, x, y)) continue;
      const sides = side(x - 0.5, y - 0.5) + side(x + 0.5, y - 0.5) + side(x - 0.5, y + 0.5) + side(x + 0.5, y + 0.5);
      if (Math.abs(sides) < 4) return true;
    }
  }
  return false;
}

export function isFreeRoute(grid: Grid, route: Point[]): boolean {
  return route.every((point, index) => !touchesObstacle(grid, route[Math.max(0, index - 1)], point));
}

/** Whether the points are the turning points of a path in eight directions that cuts no corner. */
export function isGridPath(grid: Grid, cells: Point[]): boolean {
  const legs = cells.slice(1).map((cell, index) => [cell.x - cells[index].x, cell.y - cells[index].y]);
  const directions = legs.map((leg) => leg.map(Math.sign).join());
  return (
    legs.every(([dx, dy]) => (dx === 0 ? dy !== 0 : dy === 0 || Math.abs(dx) === Math.abs(dy))) &&
    directions.every((direction, index) => direction !== directions[index + 1]) &&
    isFreeRoute(grid, cells)
  );
}

/** The shortest route at any angle that bends one lattice step off corners: Dijkstra over the visibility graph. */
export function shortestAnyAngle(grid: Grid, free: Point[], from: Point, to: Point): number {
  const corners = free.flatMap(({ x, y }) =>
    [-1, 1].flatMap((dx) =>
      [-1, 1]
        .filter((dy) => isBlocked(grid, x + dx, y + dy) && !isBlocked(grid, x + dx, y) && !isBlocked(grid, x, y + dy))
        .map((dy) => ({ x: x + (dx * 7) / 16, y: y + (dy * 7) / 16 })),
    ),
  );
  const open = new Map([...corners, to].map((point) => [point, Number.POSITIVE_INFINITY])).set(from, 0);
  for (;;) {
    const [point, length] = [...open].reduce((least, entry) => (entry[1] < least[1] ? entry : least));
    if (point === to) return length;
    open.delete(point);
    for (const [next, known] of open) {
      const through = length + Math.hypot(next.x - point.x, next.y - point.y);
      if (through < known && !touchesObstacle(grid, point, next)) open.set(next, through);
    }
  }
}
