import { GROUND, type Grid, OBSTACLE, scanRight } from "../grid.ts";
import { nearestCell } from "../nearest-cell.ts";
import type { Point } from "../point.ts";
import { accumulate, groupItems } from "./groups.ts";

/** Connected ground, stored as runs: the unbroken stretches of each row, numbered in reading order. */
export interface Regions {
  /** Per row, its first run; then the number of runs. */
  rowStarts: Int32Array;
  /** Per run, its first and last column, and its region. Regions count from 1. */
  runLefts: Int32Array;
  runRights: Int32Array;
  runRegions: Int32Array;
  /** Every run's number, sorted by region and then in reading order. */
  runsByRegion: Int32Array;
  /** Per region, where its runs start in `runsByRegion`; then the number of runs. */
  regionStarts: Int32Array;
}

/** Without corner cutting, two runs are connected exactly when they share a column in neighbouring rows. */
export function labelRegions(grid: Grid): { regions: Regions; largestRegion: number } {
  const rowStarts = new Int32Array(grid.height + 1);
  let runCount = 0;
  forEachRun(grid, () => runCount++);
  const runLefts = new Int32Array(runCount);
  const runRights = new Int32Array(runCount);
  let filled = 0;
  forEachRun(grid, (y, left, right) => {
    runLefts[filled] = left;
    runRights[filled++] = right;
    rowStarts[y + 1]++;
  });
  accumulate(rowStarts);

  const runRegions = joinRuns(rowStarts, runLefts, runRights);
  let regionCount = 0;
  for (let run = 0; run < runCount; run++) {
    runRegions[run] = runRegions[run] === run ? ++regionCount : runRegions[runRegions[run]];
  }

  const areas = new Int32Array(regionCount + 1);
  let largestRegion = 0;
  for (let run = 0; run < runCount; run++) {
    const region = runRegions[run];
    areas[region] += runRights[run] - runLefts[run] + 1;
    if (areas[region] > areas[largestRegion]) largestRegion = region;
  }
  const { starts: regionStarts, items: runsByRegion } = groupItems(runRegions, regionCount + 1);
  return { regions: { rowStarts, runLefts, runRights, runRegions, runsByRegion, regionStarts }, largestRegion };
}

/** The region of a free cell. */
export function regionAt(regions: Regions, x: number, y: number): number {
  return regions.runRegions[firstRunReaching(regions, x, y)];
}

/** Costs two binary searches a row, whatever lies between the goal and the region. */
export function nearestInRegion(grid: Grid, regions: Regions, region: number, goal: Point, walker: Point): Point {
  const { rowStarts, runLefts, runRights, runsByRegion, regionStarts } = regions;
  const first = regionStarts[region];
  const end = regionStarts[region + 1];
  return nearestCell(grid, goal, walker, (y, x, _reach, offer) => {
    if (rowStarts[y + 1] <= runsByRegion[first] || rowStarts[y] > runsByRegion[end - 1]) return;
    const next = firstAtLeast(runsByRegion, firstRunReaching(regions, x, y), first, end);
    if (next > first && runsByRegion[next - 1] >= rowStarts[y]) offer(runRights[runsByRegion[next - 1]]);
    if (next < end && runsByRegion[next] < rowStarts[y + 1]) offer(Math.max(x, runLefts[runsByRegion[next]]));
  }) as Point;
}

function firstRunReaching({ rowStarts, runRights }: Regions, x: number, y: number): number {
  return firstAtLeast(runRights, x, rowStarts[y], rowStarts[y + 1]);
}

function firstAtLeast(sorted: Int32Array, value: number, first: number, end: number): number {
  let low = first;
  for (let high = end; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function forEachRun(grid: Grid, visit: (y: number, left: number, right: number) => void): void {
  const lastX = grid.width - 1;
  for (let y = 0; y < grid.height; y++) {
    for (let left = scanRight(grid, GROUND, y, 0, lastX); left <= lastX; ) {
      const wall = scanRight(grid, OBSTACLE, y, left, lastX);
      visit(y, left, wall - 1);
      left = scanRight(grid, GROUND, y, wall, lastX);
    }
  }
}

/** Union-find. Each run ends up pointing at an earlier run of its region, and the region's first at itself. */
function joinRuns(rowStarts: Int32Array, lefts: Int32Array, rights: Int32Array): Int32Array {
  const parents = new Int32Array(lefts.length).map((_, run) => run);
  const rootOf = (start: number): number => {
    let run = start;
    for (; parents[run] !== run; run = parents[run]) parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 1; y < rowStarts.length - 1; y++) {
    for (let above = rowStarts[y - 1], below = rowStarts[y]; above < rowStarts[y] && below < rowStarts[y + 1]; ) {
      if (lefts[above] <= rights[below] && lefts[below] <= rights[above]) {
        const one = rootOf(above);
        const other = rootOf(below);
        parents[Math.max(one, other)] = Math.min(one, other);
      }
      if (rights[above] < rights[below]) above++;
      else below++;
    }
  }
  return parents;
}
