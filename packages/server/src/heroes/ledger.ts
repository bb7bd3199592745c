import { setImmediate, setTimeout } from "node:timers/promises";
import type { HeroSheet } from "@surefoot/world";
import type { Logger } from "pino";
import type { Claim } from "./hero-record.ts";
import type { HeroStore, Save } from "./hero-store.ts";

interface Entry extends Save {
  stored: PromiseWithResolvers<boolean>;
}

const SAVES_PER_BATCH = 250;
const RETRY_MS = 500;

const keyOf = ({ heroId, epoch }: Claim): string => `${heroId} ${epoch}`;

/** Writes heroes' sheets in batches, one batch at a time, and keeps trying for as long as storage is down. */
export class Ledger {
  isUp = true;
  readonly #store: Pick<HeroStore, "save">;
  readonly #log: Logger;
  readonly #waiting = new Map<string, Entry>();
  #writing = new Map<string, Entry>();
  #working: Promise<void> | undefined;

  constructor(store: Pick<HeroStore, "save">, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  /** Resolves once this sheet or a later one is stored, or with false if the claim has lapsed. It never rejects. */
  write(claim: Claim, sheet: HeroSheet): Promise<boolean> {
    const stored = this.#waiting.get(keyOf(claim))?.stored ?? Promise.withResolvers<boolean>();
    this.#waiting.set(keyOf(claim), { claim, sheet, stored });
    this.#working ??= this.#work();
    return stored.promise;
  }

  /** Resolves once nothing is left to write under a claim. */
  async settled(claim: Claim): Promise<void> {
    await (this.#waiting.get(keyOf(claim)) ?? this.#writing.get(keyOf(claim)))?.stored.promise;
  }

  get unsaved(): number {
    return new Set([...this.#waiting.keys(), ...this.#writing.keys()]).size;
  }

  async drained(): Promise<void> {
    await this.#working;
  }

  async #work(): Promise<void> {
    // The rest of the tick's writes join the batch.
    await setImmediate();
    while (this.#waiting.size > 0) {
      this.#writing = new Map(this.#waiting.entries().take(SAVES_PER_BATCH));
      for (const key of this.#writing.keys()) this.#waiting.delete(key);
      const good = new Set((await this.#saveUntilStored([...this.#writing.values()])).map(keyOf));
      for (const [key, { stored }] of this.#writing) stored.resolve(good.has(key));
    }
    this.#writing.clear();
    this.#working = undefined;
  }

  /** A save sets values rather than adding to them, so doing it again is harmless. */
  async #saveUntilStored(saves: Save[]): Promise<Claim[]> {
    for (;;) {
      try {
        const good = await this.#store.save(saves);
        if (!this.isUp) this.#log.info("Storage is back");
        this.isUp = true;
        return good;
      } catch (err) {
        if (this.isUp) this.#log.error({ err }, "Storage is down. Rewards and portals wait until it is back");
        this.isUp = false;
        await setTimeout(RETRY_MS);
      }
    }
  }
}
