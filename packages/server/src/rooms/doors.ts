import { isTooBusyForMore } from "./overload.ts";
import type { Players } from "./players.ts";

/** How long a place is kept for a hero who is on its way. */
const EXPECT_MS = 15_000;
/** An empty room runs on for this long, so that a reload finds the same animals. */
const LINGER_MS = 30_000;

/** A room's places. They are counted by hero, so however often one asks to come in, it takes up only one. */
export class Doors {
  readonly #players: Players;
  readonly #maxPlayers: number;
  /** Until when each is expected, soonest first. */
  readonly #expected = new Map<string, number>();
  #closesAtMs = performance.now() + EXPECT_MS;

  constructor(players: Players, maxPlayers: number) {
    this.#players = players;
    this.#maxPlayers = maxPlayers;
  }

  /** Keeps a place for a hero, if there is one. A hero who has a place already keeps it whatever the load. */
  expect(heroId: string, load: number): boolean {
    const hasPlace = this.#expected.delete(heroId) || this.#players.holding(heroId) !== undefined;
    const taken = this.#players.count + this.#expected.size;
    if (!hasPlace && (taken >= this.#maxPlayers || isTooBusyForMore(load, this.#players.count))) return false;
    this.#expected.set(heroId, performance.now() + EXPECT_MS);
    return true;
  }

  arrived(heroId: string): void {
    this.#expected.delete(heroId);
  }

  /** Gives up on those who have not come, and says whether the room has stood empty long enough to close. */
  isDeserted(): boolean {
    const nowMs = performance.now();
    for (const [heroId, untilMs] of this.#expected) {
      if (untilMs > nowMs) break;
      this.#expected.delete(heroId);
    }
    if (this.#players.count > 0) this.#closesAtMs = nowMs + LINGER_MS;
    return this.#expected.size === 0 && nowMs > this.#closesAtMs;
  }
}
