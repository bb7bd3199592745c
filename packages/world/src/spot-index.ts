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
  /** Three numbers for each spot: its x, its y, and the next spot in its square. */
  readonly #spots: number[] = [0, 0, NONE];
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
    this.#spots[3 * spot] = end.x;
    this.#spots[3 * spot + 1] = end.y;
    this.#spots[3 * spot + 2] = this.#firstIn[square];
    this.#firstIn[square] = spot;
  }

  remove(actor: Actor): void {
    const square = this.#squareAt(endOf(actor.motion), 0);
    for (let before = NONE, spot = this.#firstIn[square]; spot !== NONE; before = spot, spot = this.#after(spot)) {
      if (this.#actors[spot] !== actor) continue;
      if (before === NONE) this.#firstIn[square] = this.#after(spot);
      else this.#spots[3 * before + 2] = this.#after(spot);
      this.#actors[spot] = undefined;
      this.#vacant.push(spot);
      return;
    }
  }

  /** Whether some motion ends within reach of a point. */
  isTaken(at: Point): boolean {
    return this.#some(at, () => true);
  }

  /** Up to `most` of those who pass a test and whose motion ends within reach of a point. */
  endingAt<Found extends Actor>(at: Point, most: number, wanted: (actor: Actor) => actor is Found): Found[] {
    const found: Found[] = [];
    this.#some(at, (spot) => {
      const actor = this.#actors[spot];
      return actor !== undefined && wanted(actor) && found.push(actor) === most;
    });
    return found;
  }

  #some(at: Point, passes: (spot: number) => boolean): boolean {
    const first = this.#squareAt(at, this.#reachCells);
    for (const step of NEIGHBOURS) {
      for (let spot = this.#firstIn[(first + step) % (SIDE * SIDE)]; spot !== NONE; spot = this.#after(spot)) {
        const across = this.#spots[3 * spot] - at.x;
        const down = this.#spots[3 * spot + 1] - at.y;
        if (across * across + down * down < this.#reachCells ** 2 && passes(spot)) return true;
      }
    }
    return false;
  }

  #after(spot: number): number {
    return this.#spots[3 * spot + 2];
  }

  #squareAt({ x, y }: Point, backCells: number): number {
    const side = 2 * this.#reachCells;
    return (Math.floor((y - backCells) / side) * SIDE + Math.floor((x - backCells) / side)) & (SIDE * SIDE - 1);
  }
}
