import { availableParallelism } from "node:os";
import { extname } from "node:path";
import type { Logger } from "pino";
import { Piscina, type TaskQueue } from "piscina";

/** Two pools, so that no walk ever waits behind a map that is being prepared. */
export interface Pools {
  /** Routes and thoughts. */
  quick: Piscina;
  /** Reading and preparing maps, and solving puzzles. */
  slow: Piscina;
}

/** The slow pool's second thread ends after this long without work, and gives its memory back. */
const SLOW_IDLE_MS = 10_000;

type Task = Parameters<TaskQueue["push"]>[0];

/** Hands out every waiting batch of routes before any batch of thoughts. */
class RoutesFirst implements TaskQueue {
  readonly #tasks: Task[] = [];

  get size(): number {
    return this.#tasks.length;
  }

  push(task: Task): void {
    this.#tasks.push(task);
  }

  shift(): Task | null {
    const urgent = this.#tasks.findIndex((task) => "name" in task && task.name === "routes");
    return this.#tasks.splice(Math.max(0, urgent), 1)[0] ?? null;
  }

  remove(task: Task): void {
    this.#tasks.splice(this.#tasks.indexOf(task), 1);
  }
}

/** The build keeps the workers at the same places relative to this file as they have in the source. */
export function workerFile(path: string): string {
  return new URL(path + extname(import.meta.filename), import.meta.url).href;
}

export function createPools(log: Logger): Pools {
  const pool = (path: string, threads: number, options: ConstructorParameters<typeof Piscina>[0]): Piscina =>
    new Piscina({
      filename: workerFile(path),
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // Left alone, each thread takes a nursery sized for the whole machine.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      ...options,
    }).on("error", (err) => log.error({ err }, "A worker failed"));
  const spareCores = availableParallelism() - 1;
  return {
    quick: pool("../workers/route-worker", Math.max(2, Math.min(4, spareCores)), { taskQueue: new RoutesFirst() }),
    slow: pool("../maps/map-worker", 2, {
      // A worker that waits on atomics never collects its garbage, which after a large map is hundreds of megabytes.
      atomics: "disabled",
      // Starting one would take a quarter of the time in which a published map must be live.
      minThreads: 1,
      idleTimeout: SLOW_IDLE_MS,
    }),
  };
}
