import { count, type Ledger } from "./tally.ts";

const SEQUENCES = 0x10000;

/** One connection's requests that await an answer. */
export class Requests {
  readonly #ledger: Ledger;
  /** When each was due, oldest first. The last has the sequence number `#newest`. */
  #duesMs: number[] = [];
  #newest = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get waiting(): number {
    return this.#duesMs.length;
  }

  /** Gives the request's sequence number. */
  open(dueMs: number): number {
    this.#duesMs.push(dueMs);
    this.#newest = (this.#newest + 1) % SEQUENCES;
    return this.#newest;
  }

  /** The server keeps only a hero's newest request, so an answer stands for all before it, which waited that long. */
  answer(sequence: number, outcome: string, nowMs: number): void {
    const answered = this.waiting - ((this.#newest - sequence + SEQUENCES) % SEQUENCES);
    if (answered <= 0) return;
    const { latenciesMs, counts, outcomes } = this.#ledger.tally;
    for (const dueMs of this.#duesMs.splice(0, answered)) latenciesMs.push(nowMs - dueMs);
    counts.superseded += answered - 1;
    count(outcomes, outcome);
  }

  giveUp(): void {
    this.#ledger.tally.counts.unanswered += this.waiting;
    this.#duesMs = [];
  }
}
