import { createGrid, type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import { randomBelow, shuffled } from "./queries.ts";

/** Kinds and sizes of map that the scenarios lack, from one screen up to the largest that a host may bring. */
export const GENERATED_MAPS: { name: string; generate: () => Grid; queryCount?: number }[] = [
  { name: "One screen of clumps", generate: () => clumps(40, 24, 3) },
  { name: "Clumps", generate: () => clumps(512, 512, 8) },
  { name: "10% scattered", generate: () => createGrid(512, 512, () => randomBelow(10) === 0) },
  { name: "Clumps", generate: () => clumps(2048, 2048, 40) },
  { name: "Maze, one cell wide", generate: () => maze(2047), queryCount: 3 },
  { name: "Staggered map of clumps", generate: () => diamond(clumps(3072, 3072, 60)) },
];

/** Round obstacles that block about a quarter of the map. */
function clumps(width: number, height: number, maxRadius: number): Grid {
  const grid = createGrid(width, height);
  for (let area = 0; area < 0.29 * width * height; ) {
    const [centreX, centreY, radius] = [randomBelow(width), randomBelow(height), 1 + randomBelow(maxRadius)];
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        if (dx * dx + dy * dy >= radius * radius) continue;
        setBlocked(grid, centreX + dx, centreY + dy, true);
        area++;
      }
    }
  }
  return grid;
}

/** Dug depth first, which gives the longest passages. */
function maze(side: number): Grid {
  const grid = createGrid(side, side, (x, y) => x + y > 0);
  for (const trail = [{ x: 0, y: 0 }]; trail.length > 0; ) {
    const { x, y } = trail[trail.length - 1];
    const neighbours = [-2, 2].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ]);
    const [next] = shuffled(
      neighbours.filter(
        (cell) => [cell.x, cell.y].every((at) => at >= 0 && at < side) && isBlocked(grid, cell.x, cell.y),
      ),
    );
    if (next) {
      setBlocked(grid, (x + next.x) / 2, (y + next.y) / 2, false);
      setBlocked(grid, next.x, next.y, false);
      trail.push(next);
    } else trail.pop();
  }
  return grid;
}

/** A staggered map lies in its grid as a diamond, with the corners blocked. */
function diamond(grid: Grid): Grid {
  const half = grid.width / 2;
  const isOutside = (x: number, y: number): boolean => Math.abs(x - half) + Math.abs(y - half) > half;
  return createGrid(grid.width, grid.height, (x, y) => isOutside(x, y) || isBlocked(grid, x, y));
}
