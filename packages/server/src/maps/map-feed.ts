import { setTimeout } from "node:timers/promises";
import { MapError } from "@surefoot/maps";
import type { Logger } from "pino";
import type { LoadedMap, MapCatalogue } from "./map-catalogue.ts";

const RETRY_MS = 2000;

/** Prepares each new version of one map for a room, which takes it when it is ready to. Only the newest is kept. */
export class MapFeed {
  /** The map is served no more. */
  isGone = false;
  readonly #catalogue: MapCatalogue;
  readonly #id: string;
  readonly #log: Logger;
  readonly #stopListening: () => void;
  #next: LoadedMap | undefined;
  #isBehind = false;
  #isLoading = false;
  #isClosed = false;

  constructor(catalogue: MapCatalogue, id: string, log: Logger) {
    this.#catalogue = catalogue;
    this.#id = id;
    this.#log = log;
    this.#stopListening = catalogue.onChange((changed) => {
      if (changed === id) this.prepare();
    });
  }

  /** Prepares the version that is served now. */
  prepare(): void {
    this.isGone = !this.#catalogue.has(this.#id);
    this.#isBehind = true;
    if (!this.#isLoading) void this.#catchUp();
  }

  /** Whoever takes a map releases it. */
  take(): LoadedMap | undefined {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }

  close(): void {
    this.#isClosed = true;
    this.#stopListening();
    this.take()?.release();
  }

  async #catchUp(): Promise<void> {
    this.#isLoading = true;
    while (this.#isBehind && !this.isGone && !this.#isClosed) {
      this.#isBehind = false;
      try {
        const map = await this.#catalogue.load(this.#id);
        this.take()?.release();
        if (this.#isClosed) map.release();
        else this.#next = map;
      } catch (err) {
        if (this.#isClosed) break;
        this.#log.warn({ err }, `The latest version of map ${this.#id} could not be loaded`);
        // A fault of the map lasts until its next version. One of the database or of a worker passes.
        if (err instanceof MapError) continue;
        this.#isBehind = true;
        await setTimeout(RETRY_MS, undefined, { ref: false });
      }
    }
    this.#isLoading = false;
  }
}
