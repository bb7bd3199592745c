import type { Board, Step } from "../board.ts";
import { NEIGHBOURS } from "./neighbours.ts";
import { lowerBound, type Patterns } from "./patterns.ts";
import { homesOf } from "./rules.ts";

export const NODES_PER_CHECK = 1 << 14;

/** Eight entries for each cell: the cells beside it, then -1. */
const BESIDE = Int8Array.from({ length: 16 * 8 }, (_, entry) => NEIGHBOURS[4][entry >> 3][entry & 7]?.cell ?? -1);

/** The home of the tile on each cell. The blank's entry is stale. */
const homes = new Uint8Array(16);
const indices = new Int32Array(8);

/**
 * One round of iterative-deepening A* on the fifteen-puzzle: a depth-first search for a solution of `bound` steps at
 * most. `shouldStop` is asked once for every `NODES_PER_CHECK` states expanded.
 */
export function searchWithin(
  bound: number,
  start: Board,
  goal: Board,
  patterns: Patterns,
  shouldStop: () => boolean,
): Step[] | "none" | "stopped" {
  const homeOfTile = homesOf(goal);
  homes.set(start.map((tile) => homeOfTile[tile]));
  const first = lowerBound(patterns, 0, homes, indices);
  const second = lowerBound(patterns, 1, homes, indices);
  if (first === 0) return [];
  const round: Round = { ...patterns, shouldStop, isStopped: false, steps: [], goal };
  if (!descend(round, start.indexOf(0), -1, bound, first, second)) return "none";
  return round.isStopped ? "stopped" : round.steps.reverse();
}

interface Round extends Patterns {
  goal: Board;
  shouldStop: () => boolean;
  isStopped: boolean;
  /** Filled, last first, as a successful search unwinds. */
  steps: Step[];
}

const clock = { expanded: 0 };

/** Whether the round is over. `first` and `second` are the lower bounds of the two splits. */
function descend(
  round: Round,
  blank: number,
  cameFrom: number,
  stepsLeft: number,
  first: number,
  second: number,
): boolean {
  clock.expanded = (clock.expanded + 1) % NODES_PER_CHECK;
  if (clock.expanded === 0 && round.shouldStop()) {
    round.isStopped = true;
    return true;
  }
  const { tables, groups, offsets } = round;
  for (let entry = blank << 3; BESIDE[entry] >= 0; entry++) {
    const cell = BESIDE[entry];
    if (cell === cameFrom) continue;
    const home = homes[cell];

    const firstGroup = groups[home];
    const firstBefore = indices[firstGroup];
    const firstAfter = firstBefore + offsets[(home << 4) | blank] - offsets[(home << 4) | cell];
    const nextFirst = first + tables[firstGroup][firstAfter] - tables[firstGroup][firstBefore];
    if (nextFirst >= stepsLeft) continue;

    const secondGroup = groups[16 | home];
    const secondBefore = indices[secondGroup];
    const secondAfter = secondBefore + offsets[256 | (home << 4) | blank] - offsets[256 | (home << 4) | cell];
    const nextSecond = second + tables[secondGroup][secondAfter] - tables[secondGroup][secondBefore];
    if (nextSecond >= stepsLeft) continue;

    homes[blank] = home;
    indices[firstGroup] = firstAfter;
    indices[secondGroup] = secondAfter;
    if (nextFirst === 0 || descend(round, cell, blank, stepsLeft - 1, nextFirst, nextSecond)) {
      round.steps.push({ piece: round.goal[home], direction: NEIGHBOURS[4][blank][entry & 7].direction });
      return true;
    }
    homes[cell] = home;
    indices[firstGroup] = firstBefore;
    indices[secondGroup] = secondBefore;
  }
  return false;
}
