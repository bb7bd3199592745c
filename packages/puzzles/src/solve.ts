import { solveHuarong } from "./huarong/search.ts";
import type { Metric, Puzzle, Solution } from "./puzzle.ts";
import { solveEight } from "./tiles/eight.ts";
import { solveFifteen } from "./tiles/fifteen.ts";
import { isSolvable } from "./tiles/rules.ts";

export interface SolveOptions {
  /** What to minimise in Huarong Dao; `moves` by default. */
  metric?: Metric;
  maxDepth?: number;
  /** Includes the building of tables. None by default. */
  timeLimitMs?: number;
  /** Polled during the search, which then ends as `timed-out`. */
  isCancelled?: () => boolean;
}

/** Finds a shortest solution of a puzzle that has no fault. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  const { metric = "moves", maxDepth = Infinity, timeLimitMs = Infinity, isCancelled } = options;
  const deadlineMs = performance.now() + timeLimitMs;
  const limits = { maxDepth, shouldStop: (): boolean => performance.now() >= deadlineMs || isCancelled?.() === true };
  if (puzzle.kind === "huarong") return solveHuarong(puzzle.start, metric, limits);
  const { start, goal } = puzzle;
  if (!isSolvable(start, goal)) return { outcome: "impossible" };
  if (limits.shouldStop()) return { outcome: "timed-out" };
  return start.length === 9 ? solveEight(start, goal, limits) : solveFifteen(start, goal, limits);
}
