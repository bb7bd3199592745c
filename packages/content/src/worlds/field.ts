import { blend, type Corners } from "../terrain/noise.ts";
import type { Area } from "./areas.ts";

/** Depths are kept up to this many cells outside an area. */
const FIELD_REACH = 7;
const FILLET_PASSES = 2;

/** For each corner of a map's cells, how deep it lies inside the areas added so far. */
export class Field {
  readonly #columns: number;
  readonly #rows: number;
  readonly #depths: Float32Array;

  constructor(width: number, height: number) {
    this.#columns = width + 1;
    this.#rows = height + 1;
    this.#depths = new Float32Array(this.#columns * this.#rows).fill(-FIELD_REACH);
  }

  add(area: Area): void {
    this.#merge(area, Math.max);
  }

  cut(area: Area): void {
    this.#merge(area, (kept, depth) => Math.min(kept, -depth));
  }

  /** Rounds off the sharp inner corners that are left where two areas meet. */
  fillet(): void {
    const [depths, columns] = [this.#depths, this.#columns];
    for (let pass = 0; pass < FILLET_PASSES; pass++) {
      for (let at = columns; at < depths.length - columns; at++) {
        const around = (depths[at - 1] + depths[at + 1] + depths[at - columns] + depths[at + columns]) / 4;
        if (Math.abs(depths[at]) < 1.5) depths[at] = Math.max(depths[at], around);
      }
    }
  }

  corners(x: number, y: number): Corners {
    const at = y * this.#columns + x;
    const depths = this.#depths;
    return [depths[at], depths[at + 1], depths[at + this.#columns], depths[at + this.#columns + 1]];
  }

  /** At the centre of a cell; off the map, at the nearest cell on it. */
  depthAt(x: number, y: number): number {
    const clamp = (value: number, corners: number): number => Math.max(0, Math.min(corners - 2, value));
    return blend(this.corners(clamp(x, this.#columns), clamp(y, this.#rows)), 0.5, 0.5);
  }

  #merge(area: Area, merge: (kept: number, depth: number) => number): void {
    for (const { bounds, depthAt } of area) {
      const [left, top] = [bounds[0], bounds[1]].map((edge) => Math.max(0, Math.floor(edge - FIELD_REACH)));
      const right = Math.min(this.#columns - 1, bounds[2] + FIELD_REACH);
      const bottom = Math.min(this.#rows - 1, bounds[3] + FIELD_REACH);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const at = row * this.#columns + column;
          this.#depths[at] = merge(this.#depths[at], depthAt(column - 0.5, row - 0.5));
        }
      }
    }
  }
}

export function fieldOf(width: number, height: number, ...areas: Area[]): Field {
  const field = new Field(width, height);
  field.add(areas.flat());
  return field;
}
