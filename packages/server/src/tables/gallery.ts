import type { Glimpse, TableNews } from "@surefoot/protocol";
import { publicIdOf } from "../heroes/hero-record.ts";
import type { Sight, Sitting } from "./sitting.ts";

const COMPANY_SIZE = 24;
const COMPANY_MS = 1000;

type Send = <Type extends keyof TableNews>(type: Type, news: TableNews[Type]) => void;

interface Onlooker {
  id: number;
  send: Send;
  watched?: Sitting;
  /** It has not yet been shown the board that it chose. */
  isBehind?: boolean;
}

/** Shows those at a table each other's boards. News goes out in rounds, so a fast player cannot flood the rest. */
export class Gallery {
  readonly #onlookers = new Map<Sitting, Onlooker>();
  #lastId = 0;
  #companyHasChanged = false;
  #companyAtMs = -Infinity;

  add(sitting: Sitting, send: Send): void {
    this.#onlookers.set(sitting, { id: ++this.#lastId, send });
  }

  remove(sitting: Sitting): void {
    this.#onlookers.delete(sitting);
    this.#companyHasChanged = true;
  }

  watch(sitting: Sitting, id: number | undefined): void {
    const onlooker = this.#onlookers.get(sitting);
    if (!onlooker) return;
    onlooker.watched = this.#onlookers.entries().find(([, other]) => other.id === id)?.[0];
    onlooker.isBehind = id !== undefined;
  }

  publish(nowMs: number): void {
    const glimpses = new Map<Sitting, Glimpse | null>();
    for (const [sitting, onlooker] of this.#onlookers) {
      const { watched, isBehind } = onlooker;
      const hasLeft = watched !== undefined && !this.#onlookers.has(watched);
      if (watched && !glimpses.has(watched) && (isBehind || watched.hasNews)) {
        glimpses.set(watched, this.#glimpseOf(watched, watched.sight));
      }
      if (isBehind || hasLeft || watched?.hasNews) {
        const glimpse = (watched && glimpses.get(watched)) ?? null;
        if (glimpse && sitting.learnsFrom(glimpse)) onlooker.send("aided", "solver");
        onlooker.send("watched", glimpse);
      }
      if (hasLeft) onlooker.watched = undefined;
      onlooker.isBehind = false;
    }
    for (const sitting of this.#onlookers.keys()) {
      this.#companyHasChanged ||= sitting.hasNews;
      sitting.hasNews = false;
    }
    if (this.#companyHasChanged && nowMs - this.#companyAtMs >= COMPANY_MS) this.#publishCompany(nowMs);
  }

  /** At a crowded table the latest to come are shown. */
  #publishCompany(nowMs: number): void {
    const latest = [...this.#onlookers.keys()].slice(-COMPANY_SIZE);
    const company = latest.flatMap((sitting) => this.#glimpseOf(sitting, sitting.ownSight) ?? []);
    for (const { id, send } of this.#onlookers.values()) {
      send(
        "company",
        company.filter((other) => other.id !== id),
      );
    }
    this.#companyHasChanged = false;
    this.#companyAtMs = nowMs;
  }

  #glimpseOf(sitting: Sitting, sight: Sight | undefined): Glimpse | null {
    const id = this.#onlookers.get(sitting)?.id;
    const { guest } = sitting;
    if (id === undefined || !sight) return null;
    const hero = guest.hero && { id: publicIdOf(guest.hero.heroId), name: guest.hero.name };
    return { id, hero, ...sight };
  }
}
