/** A repeatable number in [0, 1) for three integers. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1) ^ Math.imul(seed + 0x51ed, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Values at the north-west, north-east, south-west and south-east corners of a square. */
export type Corners = readonly [number, number, number, number];

export function blend([northWest, northEast, southWest, southEast]: Corners, east: number, south: number): number {
  const top = northWest + (northEast - northWest) * east;
  return top + (southWest + (southEast - southWest) * east - top) * south;
}

/** Eases between the values that `valueAt` gives to whole-number points. */
export function smoothed(x: number, y: number, valueAt: (x: number, y: number) => number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const ease = (part: number): number => part * part * (3 - 2 * part);
  return blend(
    [valueAt(left, top), valueAt(left + 1, top), valueAt(left, top + 1), valueAt(left + 1, top + 1)],
    ease(x - left),
    ease(y - top),
  );
}

/** Smooth noise in -1..1 with features about `size` wide. The lattice is turned, so that they follow no map axis. */
export function noise(x: number, y: number, size: number, seed: number): number {
  return smoothed((x * 0.8 + y * 0.6) / size, (y * 0.8 - x * 0.6) / size, (a, b) => hash(a, b, seed) * 2 - 1);
}

/** A repeatable run of random choices. */
export class Dice {
  readonly #seed: number;
  #rolls = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  between(least: number, most: number): number {
    return least + (most - least) * hash(this.#rolls++, 0, this.#seed);
  }

  /** A whole number, both ends included. */
  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }
}
