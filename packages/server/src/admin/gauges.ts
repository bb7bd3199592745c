import { READING_MS, READINGS_KEPT_MS, type Reading } from "@surefoot/protocol";
import type { Metrics } from "../metrics.ts";

interface Totals {
  atMs: number;
  ticks: number;
  tickSeconds: number;
  cpuMicros: number;
  sentBytes: number;
}

/** Turns the running totals of the metrics into rates, and keeps the last few minutes of them for the charts. */
export class Gauges implements Disposable {
  readonly #metrics: Metrics;
  readonly #timer = setInterval(() => void this.#read(), READING_MS).unref();
  #readings: Reading[] = [];
  #last: Totals = { atMs: 0, ticks: 0, tickSeconds: 0, cpuMicros: 0, sentBytes: 0 };

  constructor(metrics: Metrics) {
    this.#metrics = metrics;
  }

  since(sinceMs: number): Reading[] {
    return this.#readings.filter(({ atMs }) => atMs > sinceMs);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  async #read(): Promise<void> {
    const { tick, tally } = this.#metrics;
    const { values } = await tick.get();
    const total = (suffix: string): number => values.find(({ metricName }) => metricName?.endsWith(suffix))?.value ?? 0;
    const { user, system } = process.cpuUsage();
    const last = this.#last;
    const now = {
      atMs: performance.now(),
      ticks: total("_count"),
      tickSeconds: total("_sum"),
      cpuMicros: user + system,
      sentBytes: tally.sentBytes,
    };
    this.#last = now;
    const seconds = (now.atMs - last.atMs) / 1000;
    this.#readings = this.since(Date.now() - READINGS_KEPT_MS).concat({
      atMs: Date.now(),
      players: tally.players,
      tickMs: (1000 * (now.tickSeconds - last.tickSeconds)) / Math.max(1, now.ticks - last.ticks),
      cpuCores: (now.cpuMicros - last.cpuMicros) / 1e6 / seconds,
      memoryBytes: process.memoryUsage.rss(),
      sentBytesPerSecond: (now.sentBytes - last.sentBytes) / seconds,
    });
  }
}
