import { randomUUID } from "node:crypto";
import { type ClientRateLimitInfo, MemoryStore } from "express-rate-limit";
import type { Broadcasts } from "./backbone.ts";

type Hit = { key: string; from: string };

/** Counts toward a limit across processes. Each hears the others' hits, and goes on alone while Redis is away. */
export class SharedHits extends MemoryStore {
  readonly #presence: Broadcasts;
  readonly #topic: string;
  readonly #id = randomUUID();

  constructor(presence: Broadcasts, name: string) {
    super();
    this.#presence = presence;
    this.#topic = `hits:${name}`;
    void presence.subscribe(this.#topic, ({ key, from }: Hit) => from !== this.#id && super.increment(key));
  }

  override increment(key: string): Promise<ClientRateLimitInfo> {
    void this.#presence.publish(this.#topic, { key, from: this.#id } satisfies Hit);
    return super.increment(key);
  }
}
