import { type Grid, isBlocked, lowestBit } from "../grid.ts";
import { packCell, STEP_X, STEP_Y } from "../steps.ts";

/**
 * What a jump needs to know of each cell. A jump point is a free cell diagonally off an outer corner of an obstacle,
 * and a straight jump lands on the first one whose corner it has just passed: only there can it have to turn.
 */
export interface JumpTable {
  /**
   * A word a cell, row by row. From the lowest bit: how far the jump east, south, west and north
   * goes (6 bits each, 0 if it ends at a wall); which diagonal steps are legal; which diagonals hold an outer corner.
   */
  cellWords: Int32Array;
  /** A bit a cell, set for jump points. */
  jumpPointBits: Int32Array;
  /** Per word of `jumpPointBits`, the number of its first jump point. */
  firstNumbers: Int32Array;
}

/** A jump of this length or more is stored as this, and read again further on. */
export const LONG_JUMP = 63;
export const ANY_CORNER = 0xf << 28;

/** Rows are padded to whole words of `jumpPointBits`: an odd number, or a column would share a few cache sets. */
export function rowPitch(width: number): number {
  return ((width + 31) & ~31) | 32;
}

export function jumpLength(word: number, straightStep: number): number {
  return (word >> (straightStep * 3)) & 63;
}

export function legalBit(diagonalStep: number): number {
  return 1 << (24 + (diagonalStep >> 1));
}

export function cornerBit(diagonalStep: number): number {
  return 1 << (28 + ((diagonalStep & 7) >> 1));
}

/** The number of the jump point at this index of `cellWords`. */
export function jumpPointAt({ jumpPointBits, firstNumbers }: JumpTable, index: number): number {
  return firstNumbers[index >> 5] + countBits(jumpPointBits[index >> 5] & ~(-1 << index));
}

/** Also lists the jump points' cells, packed, in the order of their numbers. */
export function buildJumpTable(grid: Grid): JumpTable & { cells: Int32Array } {
  const pitch = rowPitch(grid.width);
  const cellWords = new Int32Array(pitch * grid.height);
  const jumpPointBits = new Int32Array(cellWords.length >> 5);
  const wordsBySurroundings = Int32Array.from({ length: 512 }, (_, surroundings) => wordFor(surroundings));
  for (let y = 0; y < grid.height; y++) describeRow(grid, y, wordsBySurroundings, cellWords, jumpPointBits);
  for (let y = 0; y < grid.height; y++) {
    measureRow(grid, y, 4, cellWords);
    measureRow(grid, y, 0, cellWords);
    if (y === 0) continue;
    measureRow(grid, y, 6, cellWords);
    measureRow(grid, grid.height - 1 - y, 2, cellWords);
  }
  return { cellWords, jumpPointBits, ...numberJumpPoints(grid, jumpPointBits) };
}

/** `surroundings` is a 3×3 block of obstacle bits, column by column from the north-west. */
function wordFor(surroundings: number): number {
  const isFree = (dx: number, dy: number): boolean => (surroundings & (1 << (dx * 3 + dy + 4))) === 0;
  let word = 0;
  for (let step = 1; step < 8; step += 2) {
    if (!isFree(0, 0) || !isFree(STEP_X[step], 0) || !isFree(0, STEP_Y[step])) continue;
    word |= isFree(STEP_X[step], STEP_Y[step]) ? legalBit(step) : cornerBit(step);
  }
  return word;
}

function describeRow(grid: Grid, y: number, words: Int32Array, cellWords: Int32Array, jumpPointBits: Int32Array): void {
  const row = y * rowPitch(grid.width);
  let surroundings = 511;
  for (let x = 0; x <= grid.width; x++) {
    const column = +isBlocked(grid, x, y - 1) | (+isBlocked(grid, x, y) << 1) | (+isBlocked(grid, x, y + 1) << 2);
    surroundings = (surroundings >> 3) | (column << 6);
    if (x === 0) continue;
    const index = row + x - 1;
    cellWords[index] = words[surroundings];
    if (words[surroundings] & ANY_CORNER) jumpPointBits[index >> 5] |= 1 << index;
  }
}

/** Each cell's jump is one longer than that of the next cell along it, which must have been measured already. */
function measureRow(grid: Grid, y: number, step: number, cellWords: Int32Array): void {
  const { width } = grid;
  const row = y * rowPitch(width);
  const ahead = STEP_X[step] + STEP_Y[step] * rowPitch(width);
  const cornersBehind = cornerBit(step + 3) | cornerBit(step + 5);
  const order = step === 0 ? -1 : 1;
  let index = step === 0 ? row + width - 2 : row - STEP_X[step];
  for (let left = width - Math.abs(STEP_X[step]); left > 0; left--, index += order) {
    const next = cellWords[index + ahead];
    const further = jumpLength(next, step);
    if (next & cornersBehind) cellWords[index] |= 1 << (step * 3);
    else if (further > 0 && !isBlocked(grid, index - row, y)) {
      cellWords[index] |= Math.min(further + 1, LONG_JUMP) << (step * 3);
    }
  }
}

/** Numbers run down strips one word wide, so that neighbours on the map are neighbours in memory. */
function numberJumpPoints(grid: Grid, jumpPointBits: Int32Array): { firstNumbers: Int32Array; cells: Int32Array } {
  const strips = rowPitch(grid.width) >> 5;
  const firstNumbers = new Int32Array(jumpPointBits.length);
  const cells = new Int32Array(jumpPointBits.reduce((count, bits) => count + countBits(bits), 0));
  let number = 0;
  for (let strip = 0; strip < strips; strip++) {
    for (let y = 0; y < grid.height; y++) {
      firstNumbers[y * strips + strip] = number;
      for (let bits = jumpPointBits[y * strips + strip]; bits !== 0; bits &= bits - 1) {
        cells[number++] = packCell(strip * 32 + lowestBit(bits), y);
      }
    }
  }
  return { firstNumbers, cells };
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
