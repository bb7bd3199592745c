import type { BucketSpan, Hero } from "@surefoot/world";
import { ByteRun } from "./byte-run.ts";
import type { Fragment } from "./fragments.ts";
import type { Interest } from "./interest.ts";

/** One client's view: the buckets that it watches, and the fragments that it has not been sent yet. */
export class Viewer {
  readonly hero: Hero;
  readonly interest: Interest;
  spans: readonly BucketSpan[] = [];
  readonly #unsent = new ByteRun();
  #dueMs = Number.POSITIVE_INFINITY;

  constructor(hero: Hero, interest: Interest) {
    this.hero = hero;
    this.interest = interest;
  }

  /** Queues a fragment, to be sent in order and by `dueMs` at the latest. */
  tell(fragment: Fragment, dueMs: number): void {
    if (fragment.length === 0) return;
    this.#unsent.append(fragment);
    if (dueMs < this.#dueMs) this.#dueMs = dueMs;
  }

  /** Good until the next `tell`. A socket write costs most, so fragments that can wait go with one that cannot. */
  takeDue(nowMs: number): Fragment | undefined {
    if (nowMs < this.#dueMs) return undefined;
    this.#dueMs = Number.POSITIVE_INFINITY;
    const due = this.#unsent.peek(0, this.#unsent.length);
    this.#unsent.length = 0;
    return due;
  }
}
