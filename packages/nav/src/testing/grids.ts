import * as fc from "fast-check";
import { createGrid, type Grid, isBlocked, setBlocked } from "../grid.ts";
import type { Point } from "../point.ts";

/** `#` is an obstacle. */
export function drawGrid(...rows: string[]): Grid {
  return createGrid(rows[0].length, rows.length, (x, y) => rows[y][x] === "#");
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export function freeCells(grid: Grid): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (!isBlocked(grid, x, y)) cells.push({ x, y });
  }
  return cells;
}

/** Scattered obstacles crossed by walls at any angle, with ways to pick free cells and points on them. */
export function terrains(maxSide: number) {
  const side = fc.noBias(fc.integer({ min: 1, max: maxSide }));
  const density = fc.constantFrom(0, 0.005, 0.03, 0.1, 0.2, 0.3, 0.45);
  return fc.tuple(side, side, density, fc.nat(8), fc.integer()).map(([width, height, density, walls, seed]) => {
    const random = seededRandom(seed);
    const below = (limit: number) => Math.floor(random() * limit);
    const grid = createGrid(width, height, () => random() < density);
    for (let wall = 0; wall < walls; wall++) {
      const angle = random() < 0.5 ? (below(8) * Math.PI) / 4 : random() * 2 * Math.PI;
      const [x, y] = [below(width), below(height)];
      for (let along = below(Math.max(width, height)); along >= 0; along--) {
        setBlocked(grid, Math.round(x + along * Math.cos(angle)), Math.round(y + along * Math.sin(angle)), true);
      }
    }
    setBlocked(grid, below(width), below(height), false);
    const free = freeCells(grid);
    const freeCell = () => free[below(free.length)];
    // The furthest offsets are as likely as all the others, since that is where routes turn and restart.
    const offset = () => (random() < 0.5 ? below(2) * 14 - 7 : below(15) - 7) / 16;
    const within = ({ x, y }: Point) => ({ x: x + offset(), y: y + offset() });
    const anyPoint = () => within({ x: below(width), y: below(height) });
    return { grid, free, below, freeCell, anyPoint, freePoint: () => within(freeCell()) };
  });
}
