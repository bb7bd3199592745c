import { randomUUID } from "node:crypto";
import { type ClientRateLimitInfo, MemoryStore } from "express-rate-limit";
import type { Broadcasts } from "./backbone.ts";

type Hit = { key: string; from: string; change: "increment" | "decrement" };

/** Counts toward a limit across processes. Each hears the others' hits, and goes on alone while Redis is away. */
export class SharedHits extends MemoryStore {
  readonly #presence: Broadcasts;
  readonly #topic: string;
  readonly #id = randomUUID();

  constructor(presence: Broadcasts, name: string) {
    super();
    this.#presence = presence;
    this.#topic = `hits:${name}`;
    void presence.subscribe(this.#topic, ({ key, from, change }: Hit) => from !== this.#id && super[change](key));
  }

  override increment(key: string): Promise<ClientRateLimitInfo> {
    this.#tell(key, "increment");
    return super.increment(key);
  }

  override decrement(key: string): Promise<void> {
    this.#tell(key, "decrement");
    return super.decrement(key);
  }

  #tell(key: string, change: Hit["change"]): void {
    void this.#presence.publish(this.#topic, { key, from: this.#id, change } satisfies Hit);
  }
}
