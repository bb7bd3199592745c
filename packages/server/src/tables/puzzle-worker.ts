import { availableParallelism } from "node:os";
import type { Deal, PuzzleGame } from "@surefoot/protocol";
import { CLASSIC_LAYOUTS, type Metric, orderedGoal, type Puzzle, type Solution } from "@surefoot/puzzles";
import { nearlySolved, type SolveOptions, shuffleExactly, solve } from "@surefoot/puzzles/solvers";

/** Every shuffle of one kind is equally far from its goal, so that move counts can share a leaderboard. */
const SHUFFLES = {
  easy: { columns: 3, moves: 6 },
  eight: { columns: 3, moves: 20 },
  fifteen: { columns: 4, moves: 30 },
};
const EASY_HUARONG_MOVES = 8;

/** With no core to spare, a search rests for as long as it works, and leaves the time to rooms and routes. */
const RESTS = availableParallelism() <= 2;
const WORK_MS = 4;

export type DealJob = { game: PuzzleGame; shuffle: keyof typeof SHUFFLES } | { puzzle: Puzzle };

export interface SearchJob extends Omit<SolveOptions, "isCancelled"> {
  puzzle: Puzzle;
}

function easyHuarong(): Puzzle {
  const layouts = CLASSIC_LAYOUTS.filter(({ easy }) => easy);
  const { board } = layouts[Math.floor(Math.random() * layouts.length)];
  return { kind: "huarong", start: nearlySolved({ kind: "huarong", start: board }, EASY_HUARONG_MOVES) };
}

function shortestOf(puzzle: Puzzle): Deal["shortest"] {
  const isFifteen = puzzle.start.length === 16;
  const lengthIn = (metric: Metric): number | "impossible" | "unknown" => {
    const solution = solve(puzzle, { metric, timeLimitMs: isFifteen ? 0 : undefined });
    if (solution.outcome === "solved") return solution.length;
    return solution.outcome === "impossible" ? "impossible" : "unknown";
  };
  const moves = lengthIn("moves");
  return typeof moves === "number" ? { moves, steps: lengthIn("steps") as number } : moves;
}

export function deal(job: DealJob): Pick<Deal, "puzzle" | "shortest"> {
  if ("puzzle" in job || job.game === "huarong") {
    const puzzle = "puzzle" in job ? job.puzzle : easyHuarong();
    return { puzzle, shortest: shortestOf(puzzle) };
  }
  const { columns, moves } = SHUFFLES[job.shuffle];
  const goal = orderedGoal(columns);
  const start = shuffleExactly(goal, moves, Math.random);
  return { puzzle: { kind: "tiles", start, goal }, shortest: { moves, steps: moves } };
}

/** Ends when the shared flag is raised: aborting the task instead would kill this thread, and its tables with it. */
export function search({ puzzle, cancelled, ...options }: SearchJob & { cancelled: Int32Array }): Solution {
  let restedAtMs = performance.now();
  const isCancelled = (): boolean => {
    const workedMs = performance.now() - restedAtMs;
    if (RESTS && workedMs > WORK_MS) {
      Atomics.wait(cancelled, 0, 0, workedMs);
      restedAtMs = performance.now();
    }
    return Atomics.load(cancelled, 0) !== 0;
  };
  return solve(puzzle, { ...options, isCancelled });
}
