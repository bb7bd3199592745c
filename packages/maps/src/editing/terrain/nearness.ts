import { type Box, grown } from "../../scene/geometry.ts";
import type { Area } from "../area.ts";

/** The steps to the neighbour beyond each side and corner of a cell, clockwise from the top. */
const EAST = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTH = [-1, -1, 0, 1, 1, 1, 0, -1];
const FAR = 254;

/** How many steps, straight or diagonal, each cell of a box is from an area. */
export class Nearness {
  readonly #box: Box;
  readonly #steps: Uint8Array;

  constructor(area: Area, within: Box) {
    this.#box = grown(within, 1);
    const { x: left, y: top, width, height } = this.#box;
    const steps = new Uint8Array(width * height).fill(FAR);
    const relax = (at: number, along: number): void => {
      const line = at - along * width;
      steps[at] = Math.min(steps[at], 1 + Math.min(steps[at - along], steps[line - 1], steps[line], steps[line + 1]));
    };
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        if (area.has(left + x, top + y)) steps[y * width + x] = 0;
        else relax(y * width + x, 1);
      }
    }
    for (let y = height - 2; y > 0; y--) for (let x = width - 2; x > 0; x--) relax(y * width + x, -1);
    this.#steps = steps;
  }

  ofCell(x: number, y: number): number {
    return this.#steps[(y - this.#box.y) * this.#box.width + x - this.#box.x];
  }

  /** A side or a corner is as near as the nearest cell that touches it. */
  ofSlot(x: number, y: number, slot: number): number {
    const [east, south] = [x + EAST[slot], y + SOUTH[slot]];
    return Math.min(this.ofCell(x, y), this.ofCell(east, y), this.ofCell(x, south), this.ofCell(east, south));
  }
}
