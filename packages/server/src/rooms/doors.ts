import { MAX_PARTY_SIZE } from "@surefoot/protocol";
import type { HeroRecord } from "../heroes/hero-record.ts";
import { isTooBusyForMore } from "./overload.ts";
import type { Players } from "./players.ts";

/** A hero that wants a place. Its `roomId` is where it was last. */
export type Guest = Pick<HeroRecord, "heroId" | "party" | "roomId">;

/** How long a place and its seat are kept for a hero on its way. In a burst, its socket queues behind all the joins. */
export const EXPECT_MS = 30_000;
/** An empty room runs on for this long, so that a reload finds the same animals. */
const LINGER_MS = 30_000;

/** A room's places. They are counted by hero, so however often one asks to come in, it takes up only one. */
export class Doors {
  readonly #players: Players;
  readonly #maxPlayers: number;
  /** Until when each is expected, soonest first. */
  readonly #expected = new Map<string, Guest & { untilMs: number }>();
  #closesAtMs = performance.now() + EXPECT_MS;

  constructor(players: Players, maxPlayers: number) {
    this.#players = players;
    this.#maxPlayers = maxPlayers;
  }

  /** Keeps a place for a hero, if there is one. A hero who has a place already keeps it whatever the load. */
  expect(guest: Guest, load: number): boolean {
    if (!this.hasPlaceFor(guest.heroId) && !this.#admits(guest, load)) return false;
    this.#expected.delete(guest.heroId);
    this.#expected.set(guest.heroId, { ...guest, untilMs: performance.now() + EXPECT_MS });
    return true;
  }

  hasPlaceFor(heroId: string): boolean {
    return this.#expected.has(heroId) || this.#players.holding(heroId) !== undefined;
  }

  /** Whether others of its party are here, or on their way. */
  hasFriendsOf({ heroId, party }: Guest): boolean {
    if (!party) return false;
    const company = [...Array.from(this.#players, ({ record }) => record), ...this.#expected.values()];
    return company.some((other) => other.party?.id === party.id && other.heroId !== heroId);
  }

  arrived(heroId: string): void {
    this.#expected.delete(heroId);
  }

  /** Gives up on those who have not come, and says whether the room has stood empty long enough to close. */
  isDeserted(): boolean {
    const nowMs = performance.now();
    for (const [heroId, { untilMs }] of this.#expected) {
      if (untilMs > nowMs) break;
      this.#expected.delete(heroId);
    }
    if (this.#players.count > 0) this.#closesAtMs = nowMs + LINGER_MS;
    return this.#expected.size === 0 && nowMs > this.#closesAtMs;
  }

  /** A room that is full to strangers still has a party's worth of places for those who follow their friends. */
  #admits(guest: Guest, load: number): boolean {
    const free = this.#maxPlayers - this.#players.count - this.#expected.size;
    if (free > 0 && !isTooBusyForMore(load, this.#players.count)) return true;
    return free + MAX_PARTY_SIZE > 0 && this.hasFriendsOf(guest);
  }
}
