import type { Board } from "../board.ts";
import type { Limits } from "../limits.ts";
import type { Solution } from "../puzzle.ts";
import { NODES_PER_CHECK, searchWithin } from "./deepening.ts";
import { PatternLibrary } from "./patterns.ts";
import { cellsApart } from "./rules.ts";

/**
 * Larger groups prune far more but take longer to build. A thread moves on to the next size once its searches have
 * cost about as much as building it would, so an easy board never waits for the large tables.
 */
export const TIERS = [
  {
    untilNodes: 1_000_000,
    library: new PatternLibrary(4, [
      [0, 1, 4, 5],
      [2, 3, 6, 7],
      [8, 9, 12, 13],
      [10, 11, 14, 15],
    ]),
  },
  {
    untilNodes: 10_000_000,
    library: new PatternLibrary(4, [
      [0, 1, 4, 5, 8, 12],
      [2, 3, 6, 7, 11],
      [9, 10, 13, 14, 15],
    ]),
  },
  {
    untilNodes: Infinity,
    library: new PatternLibrary(4, [
      [0, 1, 2, 3],
      [4, 5, 8, 9, 12, 13],
      [6, 7, 10, 11, 14, 15],
    ]),
  },
];

let tier = 0;
let nodesSearched = 0;

/** Iterative-deepening A* on a solvable board. Which tables it uses changes its speed, never its answer. */
export function solveFifteen(start: Board, goal: Board, { maxDepth, shouldStop }: Limits): Solution {
  const blank = goal.indexOf(0);
  // The blank must get home too, which fixes the parity of every solution.
  let bound = cellsApart(start.indexOf(0), blank, 4);
  while (bound <= maxDepth) {
    const { library, untilNodes } = TIERS[tier];
    const patterns = library.patternsFor(blank, shouldStop);
    if (!patterns) return { outcome: "timed-out" };
    const found = searchWithin(bound, start, goal, patterns, () => {
      nodesSearched += NODES_PER_CHECK;
      return nodesSearched >= untilNodes || shouldStop();
    });
    if (found === "none") bound += 2;
    else if (found !== "stopped") return { outcome: "solved", length: found.length, steps: found };
    else if (nodesSearched >= untilNodes) tier++;
    else return { outcome: "timed-out" };
  }
  return { outcome: "beyond-limit" };
}
