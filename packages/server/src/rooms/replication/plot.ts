import { ByteRun } from "./byte-run.ts";
import { departures, type Fragment } from "./fragments.ts";
import type { Viewer } from "./viewer.ts";

/**
 * A bucket of the world's index, as viewers know it. It keeps its actors' arrivals in one run of bytes, so a view that
 * comes to cover it costs one copy, and no visit to each actor somewhere in memory.
 */
export class Plot {
  readonly watchers: Viewer[] = [];
  readonly #actorIds: number[] = [];
  readonly #lengths: number[] = [];
  readonly #arrivals = new ByteRun();

  put(actorId: number, arrival: Fragment): void {
    this.#actorIds.push(actorId);
    this.#lengths.push(arrival.length);
    this.#arrivals.append(arrival);
  }

  /** Gives back the arrival that an actor was put with. */
  take(actorId: number): Fragment {
    const { index, start, end } = this.#placeOf(actorId);
    this.#actorIds.splice(index, 1);
    this.#lengths.splice(index, 1);
    return this.#arrivals.cut(start, end);
  }

  /** A viewer's own hero is in its view throughout, so neither this nor `unwatch` tells of it. */
  watch(viewer: Viewer, dueMs: number): void {
    const { start, end } = this.#placeOf(viewer.hero.id);
    this.watchers.push(viewer);
    viewer.tell(this.#arrivals.peek(0, start), dueMs);
    viewer.tell(this.#arrivals.peek(end, this.#arrivals.length), dueMs);
  }

  unwatch(viewer: Viewer, dueMs: number): void {
    this.watchers[this.watchers.indexOf(viewer)] = this.watchers[this.watchers.length - 1];
    this.watchers.pop();
    viewer.tell(departures(this.#actorIds.filter((id) => id !== viewer.hero.id)), dueMs);
  }

  /** An actor that is not here has an empty stretch at the end. */
  #placeOf(actorId: number): { index: number; start: number; end: number } {
    let index = 0;
    let start = 0;
    while (index < this.#actorIds.length && this.#actorIds[index] !== actorId) start += this.#lengths[index++];
    return { index, start, end: start + (this.#lengths.at(index) ?? 0) };
  }
}
