import { createHistogram } from "node:perf_hooks";

export interface Percentiles {
  p50: number;
  p90: number;
  p99: number;
  max: number;
}

/** The spread of many durations, to three significant figures, in memory that does not grow. */
export class Spread {
  readonly #micros = createHistogram({ highest: 3_600_000_000 });

  get count(): number {
    return this.#micros.count;
  }

  add(durationsMs: number[]): this {
    for (const ms of durationsMs) this.#micros.record(Math.max(1, Math.round(ms * 1000)));
    return this;
  }

  percentiles(): Percentiles {
    const at = (percent: number): number => this.#micros.percentile(percent) / 1000;
    return { p50: at(50), p90: at(90), p99: at(99), max: at(100) };
  }
}
