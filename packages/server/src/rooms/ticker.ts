import { TICK_MS } from "@surefoot/protocol";
import type { Services } from "../services.ts";

const SMOOTHING_TICKS = 40;

/** Runs a tick's phases in order and times them. One that throws is logged, and the rest still run. */
export class Ticker {
  /** The share of recent ticks that was spent working. */
  load = 0;
  readonly #phases: [string, () => void][];
  readonly #services: Services;

  constructor(phases: Record<string, () => void>, services: Services) {
    this.#phases = Object.entries(phases);
    this.#services = services;
  }

  tick(): void {
    const { metrics, log } = this.#services;
    const startedMs = performance.now();
    let lastMs = startedMs;
    for (const [phase, run] of this.#phases) {
      try {
        run();
      } catch (err) {
        log.error({ err, phase }, "A tick failed");
      }
      const nowMs = performance.now();
      metrics.phases.inc({ phase }, (nowMs - lastMs) / 1000);
      lastMs = nowMs;
    }
    metrics.tick.observe((lastMs - startedMs) / 1000);
    this.load += ((lastMs - startedMs) / TICK_MS - this.load) / SMOOTHING_TICKS;
  }
}
