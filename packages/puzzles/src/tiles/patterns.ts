import { BITS_PER_TILE, flood, PatternTable } from "./pattern-table.ts";

/**
 * Two ways of splitting the tiles into groups. Each adds up to a lower bound, and the estimate is the greater.
 * Tiles are known by their home cells, so patterns serve every goal that has its blank in the same place.
 */
export interface Patterns {
  /** The groups of the first split, then as many of the second. */
  tables: Uint8Array[];
  /** By `split * 16 + home`. */
  groups: Uint8Array;
  /** By `(split * 16 + home) * 16 + cell`: what a tile on that cell adds to the index of its group's table. */
  offsets: Int32Array;
}

/** A symmetry of the square, as the cell that each cell goes to. */
type Symmetry = number[];

const TRANSPOSITION = 4;

function symmetriesOf(columns: number): Symmetry[] {
  return Array.from({ length: 8 }, (_, flips) =>
    Array.from({ length: columns * columns }, (_, cell) => {
      const flip = (bit: number, value: number): number => (flips & bit ? columns - 1 - value : value);
      const [x, y] = [flip(1, cell % columns), flip(2, Math.floor(cell / columns))];
      return flips & TRANSPOSITION ? x * columns + y : y * columns + x;
    }),
  );
}

const tables = new Map<string, PatternTable>();

/** Groups that are turned or mirrored copies of one another share a table, read through a symmetry. */
function sharedTable(columns: number, homes: number[], blank: number): { table: PatternTable; symmetry: Symmetry } {
  const [{ symmetry, cells, mask, blankArea }] = symmetriesOf(columns)
    .map((symmetry) => {
      const cells = homes.map((home) => symmetry[home]).sort((a, b) => a - b);
      const mask = cells.reduce((bits, cell) => bits | (1 << cell), 0);
      return { symmetry, cells, mask, blankArea: flood(1 << symmetry[blank], mask, columns) };
    })
    .sort((a, b) => a.mask - b.mask || a.blankArea - b.blankArea);
  const key = `${columns} ${mask} ${blankArea}`;
  const table = tables.get(key) ?? new PatternTable(columns, cells, blankArea);
  tables.set(key, table);
  return { table, symmetry };
}

/** Builds patterns on first use and keeps them, for as long as the thread lives. */
export class PatternLibrary {
  readonly #columns: number;
  readonly #regions: number[][];
  readonly #byBlank: Patterns[] = [];

  /** `regions` cover the board. They are turned so that the blank's home is in the top left quarter, then transposed. */
  constructor(columns: number, regions: number[][]) {
    this.#columns = columns;
    this.#regions = regions;
  }

  /** For goals with the blank on that cell; undefined if told to stop before the tables were complete. */
  patternsFor(blank: number, shouldStop: () => boolean): Patterns | undefined {
    const patterns = this.#byBlank[blank] ?? this.#build(blank, shouldStop);
    if (patterns) this.#byBlank[blank] = patterns;
    return patterns;
  }

  #build(blank: number, shouldStop: () => boolean): Patterns | undefined {
    const symmetries = symmetriesOf(this.#columns);
    const [turn] = symmetries.toSorted((a, b) => a[blank] - b[blank]);
    const patterns: Patterns = { tables: [], groups: new Uint8Array(32), offsets: new Int32Array(32 * 16) };
    for (const [split, view] of [turn, turn.map((cell) => symmetries[TRANSPOSITION][cell])].entries()) {
      for (const region of this.#regions) {
        const homes = region.map((cell) => view.indexOf(cell)).filter((home) => home !== blank);
        const { table, symmetry } = sharedTable(this.#columns, homes, blank);
        const distances = table.complete(shouldStop);
        if (!distances) return undefined;
        for (const [slot, home] of homes.sort((a, b) => symmetry[a] - symmetry[b]).entries()) {
          const offsets = symmetry.map((cell) => cell << (slot * BITS_PER_TILE));
          patterns.groups[split * 16 + home] = patterns.tables.length;
          patterns.offsets.set(offsets, (split * 16 + home) * 16);
        }
        patterns.tables.push(distances);
      }
    }
    return patterns;
  }
}

/** Works out one split's lower bound, and leaves its groups' table indices in `indices`. */
export function lowerBound(patterns: Patterns, split: number, homes: ArrayLike<number>, indices: Int32Array): number {
  const { tables, groups, offsets } = patterns;
  const groupCount = tables.length >> 1;
  const firstGroup = split * groupCount;
  for (let group = firstGroup; group < firstGroup + groupCount; group++) indices[group] = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    // The blank's offsets are all zero.
    const tile = split * 16 + homes[cell];
    indices[groups[tile]] += offsets[tile * 16 + cell];
  }
  let sum = 0;
  for (let group = firstGroup; group < firstGroup + groupCount; group++) sum += tables[group][indices[group]];
  return sum;
}
