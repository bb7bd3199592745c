import { applyStep, type Board, OPPOSITE, type Step } from "./board.ts";
import { groupMoves, isSolved, type Puzzle } from "./puzzle.ts";

/** A game of either puzzle. It holds legal steps only, and none after the winning one. */
export class MoveRecord {
  readonly puzzle: Puzzle;
  readonly #steps: Step[] = [];
  /** The board after each step. */
  readonly #boards: Board[] = [];

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get moves(): Step[][] {
    return groupMoves(this.puzzle, this.#steps);
  }

  get board(): Board {
    return this.boardAfter(this.#steps.length);
  }

  get isSolved(): boolean {
    return isSolved(this.puzzle, this.board);
  }

  /** For replaying. A count outside the record gives its nearer end. */
  boardAfter(stepCount: number): Board {
    return this.#boards[Math.min(stepCount, this.#boards.length) - 1] ?? this.puzzle.start;
  }

  /** Plays all of the steps, or none if one is refused. */
  play(steps: readonly Step[]): boolean {
    const stepCount = this.#steps.length;
    for (const step of steps) {
      const next = this.isSolved ? undefined : applyStep(this.board, step);
      if (!next) {
        this.#keep(stepCount);
        return false;
      }
      this.#steps.push(step);
      this.#boards.push(next);
    }
    return true;
  }

  /** Takes back the last move, and returns the steps that carry its piece back. */
  undo(): Step[] {
    const move = this.moves.at(-1) ?? [];
    this.#keep(this.#steps.length - move.length);
    return move.reverse().map(({ piece, direction }) => ({ piece, direction: OPPOSITE[direction] }));
  }

  /** Takes back every move. */
  clear(): void {
    this.#keep(0);
  }

  #keep(stepCount: number): void {
    this.#steps.length = stepCount;
    this.#boards.length = stepCount;
  }
}
