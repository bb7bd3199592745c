import { applyStep, type Board, legalSteps } from "./board.ts";
import { MoveRecord } from "./move-record.ts";
import { groupMoves, type Puzzle } from "./puzzle.ts";
import { solve } from "./solve.ts";

/** Every goal has boards this far away; an eight-puzzle with the blank in the centre has none further. */
const MAX_EXACT_MOVES = 30;

/** The board that is `moves` from the end of a shortest solution, or the start if that is no further. */
export function nearlySolved(puzzle: Puzzle, moves: number): Board {
  const solution = solve(puzzle);
  if (solution.outcome !== "solved") return puzzle.start;
  const record = new MoveRecord(puzzle);
  record.play(
    groupMoves(puzzle, solution.steps)
      .slice(0, Math.max(0, solution.length - moves))
      .flat(),
  );
  return record.board;
}

/** Tiles whose shortest solution has exactly that many moves. `random` is as `Math.random`. */
export function shuffleExactly(goal: Board, moves: number, random: () => number): Board {
  if (!Number.isInteger(moves) || moves < 0 || moves > MAX_EXACT_MOVES) {
    throw new RangeError(`A shuffle takes from 0 to ${MAX_EXACT_MOVES} moves, not ${moves}`);
  }
  // A step changes the distance by one, so a walk that never turns straight back meets every distance on its way out.
  let start = goal;
  let lastPiece = 0;
  while (moves > 0 && solve({ kind: "tiles", start, goal }, { maxDepth: moves - 1 }).outcome === "solved") {
    const steps = legalSteps(start).filter(({ piece }) => piece !== lastPiece);
    const step = steps[Math.floor(random() * steps.length)];
    start = applyStep(start, step) as Board;
    lastPiece = step.piece;
  }
  return start;
}
