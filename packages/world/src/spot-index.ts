import type { Point } from "@surefoot/nav";
import type { Actor } from "./actor.ts";
import { endOf } from "./motion/motion.ts";

/** More squares than any map has in a row. */
const ROW = 2 ** 15;
const NEIGHBOURS = [0, 1, ROW, ROW + 1];

/** It has its own copy of the place, so that passing over it need not fetch the actor from memory. */
interface Spot extends Point {
  actor: Actor;
  next: Spot | undefined;
}

/** Actors by where their motion ends, in squares so small that looking round a spot costs the same in any crowd. */
export class SpotIndex {
  readonly #reachCells: number;
  readonly #squares = new Map<number, Spot>();

  constructor(reachCells: number) {
    this.#reachCells = reachCells;
  }

  /** An actor must be removed before its motion changes. */
  add(actor: Actor): void {
    const { x, y } = endOf(actor.motion);
    const square = this.#squareAt({ x, y }, 0);
    this.#squares.set(square, { x, y, actor, next: this.#squares.get(square) });
  }

  remove(actor: Actor): void {
    const square = this.#squareAt(endOf(actor.motion), 0);
    let before: Spot | undefined;
    for (let spot = this.#squares.get(square); spot; before = spot, spot = spot.next) {
      if (spot.actor !== actor) continue;
      if (before) before.next = spot.next;
      else if (spot.next) this.#squares.set(square, spot.next);
      else this.#squares.delete(square);
      return;
    }
  }

  /** Up to `most` of those who pass a test and whose motion ends within reach of a point. */
  endingAt<Found extends Actor>(at: Point, most: number, wanted: (actor: Actor) => actor is Found): Found[] {
    const found: Found[] = [];
    const first = this.#squareAt(at, this.#reachCells);
    for (const step of NEIGHBOURS) {
      for (let spot = this.#squares.get(first + step); spot; spot = spot.next) {
        if ((spot.x - at.x) ** 2 + (spot.y - at.y) ** 2 >= this.#reachCells ** 2 || !wanted(spot.actor)) continue;
        if (found.push(spot.actor) === most) return found;
      }
    }
    return found;
  }

  #squareAt({ x, y }: Point, backCells: number): number {
    const side = 2 * this.#reachCells;
    return Math.floor((y - backCells) / side) * ROW + Math.floor((x - backCells) / side);
  }
}
