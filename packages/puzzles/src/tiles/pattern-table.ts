/** A table is indexed by where a group's tiles stand, four bits for each, in the order of their home cells. */
export const BITS_PER_TILE = 4;

function leftEdgeOf(columns: number): number {
  return columns === 4 ? 0x1111 : 0b001_001_001;
}

/** The cells that the blank can reach from `seeds` without moving a tile on `occupied`. All three are masks. */
export function flood(seeds: number, occupied: number, columns: number): number {
  const free = ~occupied & ((1 << (columns * columns)) - 1);
  const leftEdge = leftEdgeOf(columns);
  for (let area = seeds; ; ) {
    const sideways = ((area << 1) & ~leftEdge) | ((area & ~leftEdge) >> 1);
    const wider = (area | sideways | (area << columns) | (area >> columns)) & free;
    if (wider === area) return area;
    area = wider;
  }
}

/** The arrangements of one parity. Two that differ only in the lowest bit differ in parity, so `blanks` drops that bit. */
interface Half {
  /** For each arrangement, the mask of cells where the blank has been. */
  blanks: Uint16Array;
  /** A bit for each arrangement that is waiting to be expanded. */
  level: Int32Array;
}

/**
 * A breadth-first search from home that counts only the steps of one group of tiles, so that the tables of disjoint
 * groups add up to a lower bound.
 *
 * A step changes the parity of the group's cells, so a level never reaches its own arrangements. That lets a level be a
 * set of bits, swept in index order, which reads memory in a few steady streams where a queue would jump about.
 */
export class PatternTable {
  readonly #distances: Uint8Array;
  readonly #columns: number;
  readonly #indexBits: number;
  readonly #home: number;
  #depth = 0;
  /** The half to expand next, then the other. Dropped when the table is complete. */
  #halves: Half[] | undefined;

  constructor(columns: number, homes: number[], blankArea: number) {
    this.#columns = columns;
    this.#indexBits = homes.length * BITS_PER_TILE;
    this.#home = homes.reduce((index, cell, slot) => index | (cell << (slot * BITS_PER_TILE)), 0);
    const size = 1 << this.#indexBits;
    this.#distances = new Uint8Array(size);
    this.#halves = [0, 1].map(() => ({ blanks: new Uint16Array(size >> 1), level: new Int32Array(size >> 5) }));
    this.#halves[0].blanks[this.#home >> 1] = blankArea;
    this.#halves[0].level[this.#home >> 5] = 1 << this.#home;
  }

  /** The finished distances, or undefined if told to stop. The next call carries on from there. */
  complete(shouldStop: () => boolean): Uint8Array | undefined {
    while (this.#halves) {
      if (shouldStop()) return undefined;
      const [half, other] = this.#halves;
      this.#halves = this.#expand(half, other) ? [other, half] : undefined;
      half.level.fill(0);
      this.#depth++;
    }
    // Zero also means "not yet reached", so home is overwritten when met again with the blank shut in elsewhere.
    this.#distances[this.#home] = 0;
    return this.#distances;
  }

  /** Whether the level held anything. */
  #expand({ blanks, level }: Half, { blanks: nextBlanks, level: nextLevel }: Half): boolean {
    const columns = this.#columns;
    const indexBits = this.#indexBits;
    const distances = this.#distances;
    const depth = this.#depth;
    const leftEdge = leftEdgeOf(columns);
    const shiftOfCell = new Uint8Array(16);
    let anyBits = 0;
    for (let word = 0; word < level.length; word++) {
      anyBits |= level[word];
      for (let bits = level[word]; bits !== 0; bits &= bits - 1) {
        const index = (word << 5) | (31 - Math.clz32(bits & -bits));
        let occupied = 0;
        for (let shift = 0; shift < indexBits; shift += BITS_PER_TILE) {
          occupied |= 1 << ((index >> shift) & 15);
          shiftOfCell[(index >> shift) & 15] = shift;
        }
        const area = flood(blanks[index >> 1], occupied, columns);
        blanks[index >> 1] = area;
        distances[index] ||= depth;
        for (let axis = 0; axis < 2; axis++) {
          const stride = axis === 0 ? 1 : columns;
          const inside = axis === 0 ? ~leftEdge : -1;
          // The low half marks the tiles that can go back along the axis, the high half those that can go forward.
          let movers = ((area << stride) & inside & occupied) | ((((area & inside) >> stride) & occupied) << 16);
          for (; movers !== 0; movers &= movers - 1) {
            const bit = 31 - Math.clz32(movers & -movers);
            const from = bit & 15;
            const next = index + ((((bit >> 4) * 2 - 1) * stride) << shiftOfCell[from]);
            const known = nextBlanks[next >> 1];
            nextBlanks[next >> 1] = known | (1 << from);
            nextLevel[next >> 5] |= ((~known >> from) & 1) << next;
          }
        }
      }
    }
    return anyBits !== 0;
  }
}
