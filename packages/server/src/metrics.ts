import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";

const TICK_SECONDS = [0.5, 1, 2, 3, 5, 7.5, 10, 15, 20, 25, 35, 50, 100, 250].map((ms) => ms / 1000);

/** What `/metrics` reports. */
export class Metrics {
  readonly registry = new Registry();

  readonly tick = new Histogram({
    name: "surefoot_tick_seconds",
    help: "Time that a room spends in one tick",
    buckets: TICK_SECONDS,
    registers: [this.registry],
  });
  readonly phases = this.#counter("tick_phase_seconds", "Time that rooms spend in each phase of the tick", ["phase"]);
  readonly routes = this.#counter("routes", "Move requests answered, by a straight line or a search", ["way"]);
  readonly decisions = this.#counter("decisions", "Decisions that animals have made", []);

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  #counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: `surefoot_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
