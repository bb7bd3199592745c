import type { HeroSheet } from "@surefoot/world";
import type { Claim, HeroRecord, HeroStore } from "./hero-store.ts";

const MOST_HEROES = 100_000;

/** Keeps heroes for as long as the process runs. Past its limit it forgets those that have been away longest. */
export class MemoryHeroStore implements HeroStore {
  readonly #records = new Map<string, HeroRecord>();

  async find(heroId: string): Promise<HeroRecord | undefined> {
    return this.#records.get(heroId);
  }

  async claim(record: HeroRecord): Promise<boolean> {
    if (record.epoch !== (this.#records.get(record.heroId)?.epoch ?? 0) + 1) return false;
    this.#records.delete(record.heroId);
    this.#records.set(record.heroId, record);
    const [oldest] = this.#records.keys();
    if (this.#records.size > MOST_HEROES) this.#records.delete(oldest);
    return true;
  }

  async save({ heroId, epoch }: Claim, sheet: HeroSheet): Promise<boolean> {
    const record = this.#records.get(heroId);
    if (record?.epoch !== epoch) return false;
    this.#records.set(heroId, { ...record, sheet });
    return true;
  }
}
