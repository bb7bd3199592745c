import { type Board, columnsOf } from "../board.ts";
import { aStar, type SearchTrace } from "./a-star.ts";
import { cellsApart, homesOf, isSolvable } from "./rules.ts";

export type Estimate = "misplaced" | "manhattan";

export interface TraceOptions {
  estimate: Estimate;
  /** The most states to open. A search that needs more ends as `timed-out`, with what it had opened. */
  nodeBudget: number;
  maxDepth?: number;
}

/** A* with one of the two textbook estimates, and everything it did, for showing how it thinks. */
export function traceSearch(
  start: Board,
  goal: Board,
  { estimate, nodeBudget, maxDepth = Infinity }: TraceOptions,
): SearchTrace {
  if (!isSolvable(start, goal)) return { solution: { outcome: "impossible" }, states: [], closed: [] };
  const columns = columnsOf(goal);
  const mostPerTile = estimate === "misplaced" ? 1 : Infinity;
  const costs = homesOf(goal).map((home, tile) =>
    goal.map((_, cell) => (tile === 0 ? 0 : Math.min(cellsApart(cell, home, columns), mostPerTile))),
  );
  return aStar(start, (board) => board.reduce((sum, tile, cell) => sum + costs[tile][cell], 0), maxDepth, nodeBudget);
}
