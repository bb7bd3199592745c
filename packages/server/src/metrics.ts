import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Pools } from "./workers/pools.ts";

const TICK_SECONDS = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 25, 30, 35, 40, 50, 75, 100, 250, 1000].map(
  (ms) => ms / 1000,
);

/** What `/metrics` reports. */
export class Metrics {
  readonly registry = new Registry();
  /** Plain numbers, as these change for every frame that is sent and are read only by a scrape. */
  readonly tally = { players: 0, sentBytes: 0, patches: 0 };

  readonly tick = new Histogram({
    name: "surefoot_tick_seconds",
    help: "Time that a room spends in one tick",
    buckets: TICK_SECONDS,
    registers: [this.registry],
  });
  readonly phases = this.#counter("tick_phase_seconds", "Time that rooms spend in each phase of the tick", ["phase"]);
  readonly routes = this.#counter("routes", "Move requests answered, by a straight line or a search", ["way"]);
  readonly decisionsDue = this.#counter("decisions_due", "Decisions that animals have been due to make", []);
  readonly decisions = this.#counter("decisions", "Decisions that animals have made", []);

  constructor(pools: Partial<Pools>) {
    const { tally } = this;
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.#counter("sent_bytes", "Bytes of messages sent on sockets, without their framing", [], () => tally.sentBytes);
    this.#counter("patches", "State patches sent", [], () => tally.patches);
    new Gauge({
      name: "surefoot_players",
      help: "Players connected",
      registers,
      collect() {
        this.set(tally.players);
      },
    });
    new Gauge({
      name: "surefoot_pool_queue",
      help: "Tasks waiting for a worker",
      labelNames: ["pool"],
      registers,
      collect() {
        for (const [pool, { queueSize }] of Object.entries(pools)) this.set({ pool }, queueSize);
      },
    });
  }

  #counter<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
    total?: () => number,
  ): Counter<Label> {
    return new Counter({
      name: `surefoot_${name}_total`,
      help,
      labelNames,
      registers: [this.registry],
      collect() {
        if (!total) return;
        this.reset();
        this.inc(total());
      },
    });
  }
}
