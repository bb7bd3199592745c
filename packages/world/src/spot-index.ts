import type { Point } from "@surefoot/nav";
import type { Actor } from "./actor.ts";
import { endOf } from "./motion/motion.ts";

/** The squares repeat after this many each way: those who share one from so far apart are simply out of reach. */
const SIDE = 256;
const NEIGHBOURS = [0, 1, SIDE, SIDE + 1];
/** No spot has this number. */
const NONE = 0;

/**
 * Actors by where their motion ends, each square's in a chain of numbered spots. Looking round a point reads only arrays
 * of numbers, and so fetches no actor from memory but those in reach.
 */
export class SpotIndex {
  readonly #reachCells: number;
  readonly #firstIn = new Int32Array(SIDE * SIDE);
  readonly #next: number[] = [NONE];
  /** Each spot's x, then its y. */
  readonly #places: number[] = [0, 0];
  readonly #actors: (Actor | undefined)[] = [undefined];
  readonly #vacant: number[] = [];

  constructor(reachCells: number) {
    this.#reachCells = reachCells;
  }

  /** An actor must be removed before its motion changes. */
  add(actor: Actor): void {
    const end = endOf(actor.motion);
    const square = this.#squareAt(end, 0);
    const spot = this.#vacant.pop() ?? this.#actors.length;
    this.#actors[spot] = actor;
    this.#places[2 * spot] = end.x;
    this.#places[2 * spot + 1] = end.y;
    this.#next[spot] = this.#firstIn[square];
    this.#firstIn[square] = spot;
  }

  remove(actor: Actor): void {
    const square = this.#squareAt(endOf(actor.motion), 0);
    for (let before = NONE, spot = this.#firstIn[square]; spot !== NONE; before = spot, spot = this.#next[spot]) {
      if (this.#actors[spot] !== actor) continue;
      if (before === NONE) this.#firstIn[square] = this.#next[spot];
      else this.#next[before] = this.#next[spot];
      this.#actors[spot] = undefined;
      this.#vacant.push(spot);
      return;
    }
  }

  /** Up to `most` of those who pass a test and whose motion ends within reach of a point. */
  endingAt<Found extends Actor>(at: Point, most: number, wanted: (actor: Actor) => actor is Found): Found[] {
    const found: Found[] = [];
    const first = this.#squareAt(at, this.#reachCells);
    for (const step of NEIGHBOURS) {
      for (let spot = this.#firstIn[(first + step) % (SIDE * SIDE)]; spot !== NONE; spot = this.#next[spot]) {
        const [across, down] = [this.#places[2 * spot] - at.x, this.#places[2 * spot + 1] - at.y];
        const actor = across * across + down * down < this.#reachCells ** 2 && this.#actors[spot];
        if (actor && wanted(actor) && found.push(actor) === most) return found;
      }
    }
    return found;
  }

  #squareAt({ x, y }: Point, backCells: number): number {
    const side = 2 * this.#reachCells;
    return (Math.floor((y - backCells) / side) * SIDE + Math.floor((x - backCells) / side)) & (SIDE * SIDE - 1);
  }
}
