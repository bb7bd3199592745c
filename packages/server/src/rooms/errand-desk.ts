import { setTimeout } from "node:timers/promises";
import type { Errand } from "@surefoot/world";
import type { Logger } from "pino";
import type { Piscina } from "piscina";
import type { Batch } from "../workers/route-worker.ts";

/** Whatever killed one worker may be killing the others, and the pool needs a moment to notice. */
const RETRY_MS = 250;

/** Sends a room's errands to the pool, and holds the results until the room is ready for them. It never blocks. */
export class ErrandDesk<Job, Result> {
  readonly #run: (jobs: Job[]) => Promise<(Result | Error)[]>;
  readonly #log: Logger;
  readonly #away = new Set<Promise<void>>();
  #back: { errands: Errand<Job, Result>[]; results: (Result | Error)[] }[] = [];

  constructor(pool: Piscina, name: "routes" | "thoughts", terrain: Omit<Batch<Job>, "jobs">, log: Logger) {
    this.#run = (jobs) => pool.run({ ...terrain, jobs }, { name });
    this.#log = log;
  }

  get batchesAway(): number {
    return this.#away.size;
  }

  send(errands: Errand<Job, Result>[]): void {
    if (errands.length === 0) return;
    const jobs = errands.map(({ job }) => job);
    // A worker that dies takes its batch with it. Nothing has changed yet, so another can simply do it again.
    const trip = this.#run(jobs)
      .catch(() => setTimeout(RETRY_MS).then(() => this.#run(jobs)))
      .catch((err: unknown) => {
        this.#log.error({ err }, "A batch failed twice");
        return [];
      })
      .then((results) => {
        this.#away.delete(trip);
        this.#back.push({ errands, results });
      });
    this.#away.add(trip);
  }

  /** Applies the results that have come back, and gives them. One that throws does not strand the others. */
  settle(): Result[] {
    const back = this.#back;
    this.#back = [];
    const done: Result[] = [];
    for (const { errands, results } of back) {
      errands.forEach((errand, index) => {
        const result = results[index] instanceof Error ? undefined : results[index];
        if (result) done.push(result);
        else if (results[index]) this.#log.error({ err: results[index] }, "A worker's job failed");
        try {
          errand.settle(result);
        } catch (err) {
          this.#log.error({ err }, "A worker's result could not be applied");
        }
      });
    }
    return done;
  }

  /** Resolves once no worker is reading the room's navigation tables on its behalf. */
  async drain(): Promise<void> {
    await Promise.all(this.#away);
  }
}
