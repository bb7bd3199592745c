import type { Answer } from "@surefoot/protocol";
import type { Solution } from "@surefoot/puzzles";
import type { Piscina } from "piscina";
import { workerFile } from "../workers/pools.ts";
import { Lane } from "./lane.ts";
import type { DealJob, deal, SearchJob } from "./puzzle-worker.ts";

const TIME_LIMIT_MS = 10_000;
const WORKER = workerFile("../tables/puzzle-worker");

/**
 * Sends every table's searches to the slow pool. Only a fifteen-puzzle can take more than milliseconds. Those go one
 * at a time, so that the pool's other thread is always there for a map, or for a hint at a gate.
 */
export class SolverDesk {
  readonly #pool: Piscina;
  readonly #long = new Lane(8);
  readonly #short = new Lane(500);

  constructor(pool: Piscina) {
    this.#pool = pool;
  }

  deal(job: DealJob, signal: AbortSignal): Promise<ReturnType<typeof deal> | undefined> {
    return this.#short.run(() => this.#send("deal", job), signal);
  }

  async search(job: SearchJob, signal: AbortSignal): Promise<Answer> {
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    signal.addEventListener("abort", () => Atomics.store(cancelled, 0, 1));
    const lane = job.puzzle.start.length === 16 ? this.#long : this.#short;
    const send = (): Promise<Solution> => this.#send("search", { ...job, timeLimitMs: TIME_LIMIT_MS, cancelled });
    return (await lane.run(send, signal)) ?? { outcome: "busy" };
  }

  /** A task is rejected if its worker dies, perhaps through no fault of its own. */
  #send<Result>(name: string, job: unknown): Promise<Result> {
    const run = (): Promise<Result> => this.#pool.run(job, { filename: WORKER, name });
    return run().catch(run);
  }
}
