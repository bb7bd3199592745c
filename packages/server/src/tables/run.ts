import type { Aid, Deal, RunState, Score } from "@surefoot/protocol";
import { MoveRecord, type Step } from "@surefoot/puzzles";

/** Some ten times what a beginner needs for the longest layout. */
const MOST_STEPS = 10_000;

/** One player's game on one board. Its clock starts at the deal and stops at the winning step. */
export class Run {
  readonly deal: Deal;
  readonly record: MoveRecord;
  readonly #now: () => number;
  readonly #dealtAtMs: number;
  #wonAtMs: number | undefined;
  #aid: Aid = "none";

  constructor(deal: Deal, now: () => number = () => performance.now()) {
    this.deal = deal;
    this.record = new MoveRecord(deal.puzzle);
    this.#now = now;
    this.#dealtAtMs = now();
  }

  get aid(): Aid {
    return this.#aid;
  }

  get score(): Score {
    const elapsedMs = Math.round((this.#wonAtMs ?? this.#now()) - this.#dealtAtMs);
    return { moves: this.record.moves.length, steps: this.record.steps.length, elapsedMs };
  }

  get state(): RunState {
    return { ...this.deal, steps: [...this.record.steps], elapsedMs: this.score.elapsedMs, aid: this.#aid };
  }

  play(steps: Step[]): boolean {
    if (this.record.steps.length + steps.length > MOST_STEPS || !this.record.play(steps)) return false;
    if (this.record.isSolved) this.#wonAtMs = this.#now();
    return true;
  }

  /** A win is final, so that one board cannot be won twice. */
  undo(all: boolean): void {
    if (this.record.isSolved) return;
    if (all) this.record.clear();
    else this.record.undo();
  }

  /** Help stays with the board, whatever is taken back. */
  receive(aid: Exclude<Aid, "none">): void {
    if (this.#aid !== "solver") this.#aid = aid;
  }
}
