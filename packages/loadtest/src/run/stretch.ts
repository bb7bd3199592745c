import { addCounts, emptyTally, sum, type Tally } from "../bots/tally.ts";
import type { Reading } from "../bots/troop.ts";
import type { Scrape } from "./scrape.ts";
import { memoryMbOf, type ServerFigures, serverFigures } from "./server-figures.ts";
import { Spread } from "./spread.ts";

/** The bots and the server, read at one moment. */
export interface Sample {
  atMs: number;
  /** One for each process. */
  readings: Reading[];
  /** None without the token, or if the server did not answer. */
  scrape: Scrape | undefined;
}

/** All that happened from one sample on: over a second, the ramp or the whole measurement. */
export class Stretch {
  readonly latencies = new Spread();
  readonly lags = new Spread();
  readonly joins = new Spread();
  readonly totals: Pick<Tally, "counts" | "outcomes" | "errors" | "refusals"> = emptyTally();
  seconds = 0;
  readonly #startMs: number;
  readonly #cpuSeconds: number[] = [];
  #firstScrape: Scrape | undefined;
  #lastScrape: Scrape | undefined;
  #mostMemoryMb = 0;

  constructor(start: Sample) {
    this.#startMs = start.atMs;
    this.#firstScrape = start.scrape;
  }

  add({ atMs, readings, scrape }: Sample): this {
    this.seconds = (atMs - this.#startMs) / 1000;
    readings.forEach(({ tally, cpuSeconds }, index) => {
      this.addAnswers(tally);
      this.#cpuSeconds[index] = (this.#cpuSeconds[index] ?? 0) + cpuSeconds;
    });
    if (scrape) {
      if (this.#firstScrape) this.#lastScrape = scrape;
      this.#firstScrape ??= scrape;
      this.#mostMemoryMb = Math.max(this.#mostMemoryMb, memoryMbOf(scrape));
    }
    return this;
  }

  /** Adds what the bots saw, with no time passing. */
  addAnswers(tally: Tally): void {
    this.latencies.add(tally.latenciesMs);
    this.lags.add(tally.lagsMs);
    this.joins.add(tally.joinsMs);
    for (const kind of ["counts", "outcomes", "errors", "refusals"] as const) addCounts(this.totals[kind], tally[kind]);
  }

  perPlayerSecond(amount: "bytes" | "frames"): number {
    const { counts } = this.totals;
    return counts.playerSeconds > 0 ? counts[amount] / counts.playerSeconds : 0;
  }

  get botCores(): { all: number; busiest: number } {
    return { all: sum(this.#cpuSeconds) / this.seconds, busiest: Math.max(...this.#cpuSeconds) / this.seconds };
  }

  get server(): ServerFigures | undefined {
    return (
      this.#firstScrape && this.#lastScrape && serverFigures(this.#firstScrape, this.#lastScrape, this.#mostMemoryMb)
    );
  }
}
