import type { Board } from "../board.ts";
import type { Limits } from "../limits.ts";
import type { Solution } from "../puzzle.ts";
import { aStar } from "./a-star.ts";
import { lowerBound, PatternLibrary } from "./patterns.ts";
import { homesOf } from "./rules.ts";

const library = new PatternLibrary(3, [
  [0, 1, 3, 4, 6],
  [2, 5, 7, 8],
]);
const homes = new Uint8Array(9);
const indices = new Int32Array(4);

/** The hardest board takes well under a millisecond, so only the building of tables can be stopped. */
export function solveEight(start: Board, goal: Board, { maxDepth, shouldStop }: Limits): Solution {
  const patterns = library.patternsFor(goal.indexOf(0), shouldStop);
  if (!patterns) return { outcome: "timed-out" };
  const homeOfTile = homesOf(goal);
  const estimate = (board: Board): number => {
    for (let cell = 0; cell < 9; cell++) homes[cell] = homeOfTile[board[cell]];
    return Math.max(lowerBound(patterns, 0, homes, indices), lowerBound(patterns, 1, homes, indices));
  };
  return aStar(start, estimate, maxDepth, Infinity).solution;
}
