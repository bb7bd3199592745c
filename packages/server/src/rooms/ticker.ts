import type { Services } from "../services.ts";

const SMOOTHING_MS = 2000;

/** Runs a tick's phases in order and times them. One that throws is logged, and the rest still run. */
export class Ticker {
  /** The share of recent time that the thread has spent working, on this room or anything else. */
  load = 0;
  #utilization = performance.eventLoopUtilization();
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
    const now = performance.eventLoopUtilization();
    const { utilization, active, idle } = performance.eventLoopUtilization(now, this.#utilization);
    this.#utilization = now;
    this.load += ((utilization || 0) - this.load) * Math.min(1, (active + idle) / SMOOTHING_MS);
  }
}
