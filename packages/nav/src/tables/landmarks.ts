import type { Flood } from "./flood.ts";
import { type Groups, groupItems } from "./groups.ts";
import { type Regions, regionAt } from "./regions.ts";

/** A search's estimates come from the triangle inequality: no path is shorter than two distances to a landmark differ. */
export interface Landmarks {
  /** How many landmarks a region has, if it has any. */
  landmarkCount: number;
  /** Per region, where its landmarks start in `landmarkCells`, or -1. */
  firstLandmarks: Int32Array;
  landmarkCells: Int32Array;
  /** Per jump point, its distance to each landmark of its region. */
  landmarkDistances: Int32Array;
}

const MAX_LANDMARKS = 24;
const MIN_LANDMARKS = 4;
/** Each landmark costs one pass over the graph. Passing this many jumps in all keeps a dense map quick to prepare. */
const JUMP_BUDGET = 3_500_000;
/** A region with fewer jump points is searched quickly enough without landmarks. */
const MIN_JUMP_POINTS = 32;
/** Longer distances are stored as this. Capped distances still obey the triangle inequality. */
export const FARTHEST = 2 ** 31 - 1;

interface LandmarkPlan extends Omit<Landmarks, "landmarkDistances"> {
  jumpPointsByRegion: Groups;
}

/** Decides how many landmarks there will be and which regions get them. */
export function planLandmarks(regions: Regions, cells: Int32Array, jumpCount: number): LandmarkPlan {
  const landmarkCount = Math.max(MIN_LANDMARKS, Math.min(MAX_LANDMARKS, Math.floor(JUMP_BUDGET / jumpCount)));
  const regionCount = regions.regionStarts.length - 1;
  const jumpPointsByRegion = groupItems(
    cells.map((cell) => regionAt(regions, cell & 0xffff, cell >> 16)),
    regionCount,
  );
  const { starts } = jumpPointsByRegion;
  const firstLandmarks = new Int32Array(regionCount).fill(-1);
  let total = 0;
  for (let region = 0; region < regionCount; region++) {
    if (starts[region + 1] - starts[region] < MIN_JUMP_POINTS) continue;
    firstLandmarks[region] = total;
    total += landmarkCount;
  }
  return { landmarkCount, firstLandmarks, landmarkCells: new Int32Array(total), jumpPointsByRegion };
}

/** Puts each landmark of a region as far as possible from the ones before it, and records the distances to it. */
export function placeLandmarks(flood: Flood, cells: Int32Array, byRegion: Groups, landmarks: Landmarks): void {
  const { landmarkCount, firstLandmarks, landmarkCells, landmarkDistances } = landmarks;
  const toNearestLandmark = new Int32Array(cells.length).fill(FARTHEST);
  const record = (members: Int32Array, column: number): number => {
    let farthest = members[0];
    for (let index = 0; index < members.length; index++) {
      const point = members[index];
      const cost = Math.min(flood.costs[point], FARTHEST) | 0;
      landmarkDistances[point * landmarkCount + column] = cost;
      if (cost < toNearestLandmark[point]) toNearestLandmark[point] = cost;
      if (toNearestLandmark[point] > toNearestLandmark[farthest]) farthest = point;
    }
    return farthest;
  };
  firstLandmarks.forEach((first, region) => {
    if (first < 0) return;
    const members = byRegion.items.subarray(byRegion.starts[region], byRegion.starts[region + 1]);
    // The first jump point is near the region's west edge, and edges are where landmarks do most good.
    let landmark = members[0];
    for (let column = 0; column < landmarkCount; column++) {
      landmarkCells[first + column] = cells[landmark];
      flood.spread(landmark, members);
      landmark = record(members, column);
    }
  });
}
