import { costBetween } from "../steps.ts";
import { landingOf } from "../tables/jump.ts";
import type { Jumper } from "../tables/jumper.ts";
import { FARTHEST } from "../tables/landmarks.ts";
import type { Tables } from "../tables/snapshot.ts";

/** Consulting more landmarks than this for each node costs more than it saves. */
const ACTIVE_LANDMARKS = 5;

/** One end of a search: its packed cell and the jumps from it. */
export interface SearchEnd {
  cell: number;
  jumps: Int32Array;
  jumpCount: number;
}

/** Bounds the distance to one goal from below, with the few landmarks that say most about the whole trip. */
export class Estimator {
  private count = 0;
  private readonly columns = new Int32Array(ACTIVE_LANDMARKS);
  private readonly merits = new Int32Array(ACTIVE_LANDMARKS);
  private readonly goalDistances = new Int32Array(ACTIVE_LANDMARKS);

  aim(tables: Tables, jumper: Jumper, region: number, start: SearchEnd, goal: SearchEnd): void {
    const { cells, landmarkCount, landmarkCells, landmarkDistances } = tables;
    const { columns, goalDistances } = this;
    const first = tables.firstLandmarks[region];
    const count = first < 0 || goal.jumpCount === 0 ? 0 : Math.min(ACTIVE_LANDMARKS, landmarkCount);
    this.count = count;
    if (count === 0) return;
    this.choose(tables, nearestLanding(cells, start), nearestLanding(cells, goal));

    // The goal's way to a landmark is either one free jump or starts with one of the goal's jumps.
    for (let active = 0; active < count; active++) {
      const landmark = landmarkCells[first + columns[active]];
      goalDistances[active] = jumper.isOneJump(goal.cell, landmark) ? costBetween(goal.cell, landmark) : FARTHEST;
    }
    for (let index = 0; index < goal.jumpCount; index++) {
      const point = landingOf(goal.jumps[index]);
      const cost = costBetween(goal.cell, cells[point]);
      for (let active = 0; active < count; active++) {
        const through = landmarkDistances[point * landmarkCount + columns[active]] + cost;
        if (through < goalDistances[active]) goalDistances[active] = through;
      }
    }
  }

  /** Raises an estimate for a jump point to the best that a landmark proves. Branches here would be mispredicted. */
  raise({ landmarkCount, landmarkDistances }: Tables, point: number, estimate: number): number {
    const { columns, goalDistances, count } = this;
    const row = Math.imul(point, landmarkCount);
    let best = estimate;
    for (let active = 0; active < count; active++) {
      const difference = (landmarkDistances[(row + columns[active]) | 0] - goalDistances[active]) | 0;
      const lead = (best - ((difference ^ (difference >> 31)) - (difference >> 31))) | 0;
      best = (best - (lead & (lead >> 31))) | 0;
    }
    return best;
  }

  /** Keeps the landmarks that prove the longest distance between two jump points, by insertion sort. */
  private choose({ landmarkCount, landmarkDistances }: Tables, nearStart: number, nearGoal: number): void {
    const { columns, merits, count } = this;
    for (let place = 0; place < count; place++) merits[place] = -1;
    for (let column = 0; column < landmarkCount; column++) {
      const merit = Math.abs(
        landmarkDistances[nearStart * landmarkCount + column] - landmarkDistances[nearGoal * landmarkCount + column],
      );
      let place = count - 1;
      if (merit <= merits[place]) continue;
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
        columns[place] = columns[place - 1];
      }
      merits[place] = merit;
      columns[place] = column;
    }
  }
}

function nearestLanding(cells: Int32Array, { cell, jumps, jumpCount }: SearchEnd): number {
  let nearest = 0;
  let least = FARTHEST;
  for (let index = 0; index < jumpCount; index++) {
    const cost = costBetween(cell, cells[landingOf(jumps[index])]);
    if (cost < least) {
      least = cost;
      nearest = landingOf(jumps[index]);
    }
  }
  return nearest;
}
