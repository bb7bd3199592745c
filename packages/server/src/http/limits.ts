import express, { type Request, type RequestHandler } from "express";
import { MemoryStore, type Options, rateLimit } from "express-rate-limit";
import type { Broadcasts } from "../cluster/backbone.ts";
import { SharedHits } from "../cluster/shared-hits.ts";
import { Refusal } from "../refusal.ts";
import { addressKeyOf } from "./addresses.ts";

/** Each is enough for a school of 300 behind one address to arrive, reload and cross portals all at once. */
export const PER_ADDRESS = {
  /** Before they become sockets. A browser opens six. */
  connections: 2000,
  /** A hero at a table has two. */
  sockets: 800,
  requestsPerMinute: 60_000,
  /** Those under `/api`. */
  callsPerMinute: 6000,
  joinsPerMinute: 1200,
  tableSeatsPerMinute: 600,
  /** At each of the title screen's two. */
  seatsAtTable: 150,
  heroesPerHour: 400,
  privatePartiesPerHour: 120,
  wrongPasswordsPerMinute: 150,
  wrongTokensPerMinute: 20,
} as const;

/** The largest body that a player's page sends is about a tenth of this. */
const MOST_BODY_BYTES = 4096;

const MINUTE_MS = 60_000;

export type IsAdmin = (request: Request) => boolean;

export function addressOf(request: Request): string {
  return addressKeyOf(request.ip ?? "");
}

/** The admin passes it. */
export function perMinute(limit: number, isAdmin: IsAdmin, store = new MemoryStore()): RequestHandler {
  return rateLimit({
    store,
    keyGenerator: addressOf,
    windowMs: MINUTE_MS,
    limit,
    skip: isAdmin,
    handler: (_request, _response, next) => next(new Refusal("too-many-requests")),
    validate: false,
  });
}

/** Counts, across the processes, something that a request turns out to do. */
export class Ration {
  readonly #hits: SharedHits;
  readonly #most: number;

  constructor(presence: Broadcasts, name: keyof typeof PER_ADDRESS & `${string}Per${string}`) {
    this.#most = PER_ADDRESS[name];
    this.#hits = new SharedHits(presence, name);
    this.#hits.init({ windowMs: name.endsWith("PerHour") ? 60 * MINUTE_MS : MINUTE_MS } as Options);
  }

  /** False once the address has had its share. */
  async take(request: Request): Promise<boolean> {
    return (await this.#hits.increment(addressOf(request))).totalHits <= this.#most;
  }

  giveBack(request: Request): Promise<void> {
    return this.#hits.decrement(addressOf(request));
  }

  /** Only wrong guesses count. After too many a right one is refused as well, or it would stand out. */
  async guess(request: Request, isRight: boolean): Promise<boolean> {
    const isAllowed = await (isRight ? this.#hasSome(request) : this.take(request));
    if (!isAllowed) throw new Refusal("too-many-requests");
    return isRight;
  }

  async #hasSome(request: Request): Promise<boolean> {
    const hits = await this.#hits.get(addressOf(request));
    return !hits || hits.totalHits < this.#most || Number(hits.resetTime) <= Date.now();
  }
}

export const smallJson = express.json({ limit: MOST_BODY_BYTES, inflate: false });

/** Answers at once, rather than after the body has come. One of no stated length is cut short by its parser. */
export function smallBodiesOnly(isAdmin: IsAdmin): RequestHandler {
  return (request, response, next) => {
    if (Number(request.get("content-length") ?? 0) <= MOST_BODY_BYTES || isAdmin(request)) next();
    else response.status(413).json({ error: "bad-request" });
  };
}
