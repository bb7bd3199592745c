import type { BucketSpan, Hero } from "@surefoot/world";
import type { Fragment } from "./fragments.ts";
import type { Interest } from "./interest.ts";

/** One client's view: the buckets that it watches, and the fragments that it has not been sent yet. */
export class Viewer {
  readonly hero: Hero;
  readonly interest: Interest;
  spans: readonly BucketSpan[] = [];
  #unsent: Fragment = "";
  #dueMs = Number.POSITIVE_INFINITY;

  constructor(hero: Hero, interest: Interest) {
    this.hero = hero;
    this.interest = interest;
  }

  /** Queues a fragment, to be sent in order and by `dueMs` at the latest. */
  tell(fragment: Fragment, dueMs: number): void {
    if (fragment === "") return;
    this.#unsent += fragment;
    if (dueMs < this.#dueMs) this.#dueMs = dueMs;
  }

  /** A socket write costs more than all the rest, so fragments that can wait go out with one that cannot. */
  takeDue(nowMs: number): Fragment | undefined {
    if (nowMs < this.#dueMs) return undefined;
    const due = this.#unsent;
    this.#unsent = "";
    this.#dueMs = Number.POSITIVE_INFINITY;
    return due;
  }
}
