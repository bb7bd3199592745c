import type { Board, Step } from "./board.ts";
import { hasEscaped } from "./huarong/rules.ts";

export type Puzzle = { kind: "tiles"; start: Board; goal: Board } | { kind: "huarong"; start: Board };

/** `steps` counts cells. `moves` counts a continuous slide of one Huarong Dao piece, corners included, as one. */
export type Metric = "moves" | "steps";

/** Only a shortest solution is ever `solved`. `beyond-limit` says that none is as short as the depth limit. */
export type Solution =
  { outcome: "solved"; length: number; steps: Step[] } | { outcome: "impossible" | "beyond-limit" | "timed-out" };

export function isSolved(puzzle: Puzzle, board: Board): boolean {
  return puzzle.kind === "huarong" ? hasEscaped(board) : puzzle.goal.every((tile, cell) => board[cell] === tile);
}

/** Splits steps into moves. Among tiles every step is a move. */
export function groupMoves(puzzle: Puzzle, steps: readonly Step[]): Step[][] {
  const moves: Step[][] = [];
  for (const step of steps) {
    const last = moves.at(-1);
    if (puzzle.kind === "huarong" && last?.[0]?.piece === step.piece) last.push(step);
    else moves.push([step]);
  }
  return moves;
}
