/** A seeded generator whose whole state is one number, so that an animal's can travel to a worker and back. */
export class Random {
  state: number;

  constructor(state: number) {
    this.state = state | 0;
  }

  /** Uniform in [0, 1): a Weyl sequence through MurmurHash3's finaliser. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  /** A whole number from 0 up to, and not including, `count`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  angle(): number {
    return this.next() * 2 * Math.PI;
  }

  /** How many tries it takes, the last included, until something with this probability happens. */
  triesUntil(probability: number): number {
    return 1 + Math.floor(Math.log1p(-this.next()) / Math.log1p(-probability));
  }
}
