import { type Grid, isBlocked, lowestBit } from "../grid.ts";

/**
 * Where a jump stops, one bit a cell. A jump point is a free cell diagonally off the outer corner of an obstacle: the
 * only place where a shortest path has to turn. Each plane has a blocked border, so that scans need no bounds checks.
 */
export interface JumpMap {
  /** Obstacles and jump points, row by row. */
  rowStops: Int32Array;
  /** The same, column by column. */
  columnStops: Int32Array;
  /** Jump points alone, row by row. */
  jumpPointBits: Int32Array;
  /** Per word of `jumpPointBits`, the number of its first jump point. */
  firstNumbers: Int32Array;
}

/** The bits that a plane gives to a row or column of this many cells: whole words, border included. */
export function planePitch(cells: number): number {
  return (cells + 2 + 31) & ~31;
}

export function planeIndex(pitch: number, along: number, line: number): number {
  return (line + 1) * pitch + along + 1;
}

export function hasBit(plane: Int32Array, index: number): boolean {
  return (plane[index >> 5] & (1 << index)) !== 0;
}

/** The number of the jump point at this index of the row planes. */
export function jumpPointAt({ jumpPointBits, firstNumbers }: JumpMap, index: number): number {
  return firstNumbers[index >> 5] + countBits(jumpPointBits[index >> 5] & ~(-1 << index));
}

export function packCell(x: number, y: number): number {
  return (y << 16) | x;
}

export function packedX(cell: number): number {
  return cell & 0xffff;
}

export function packedY(cell: number): number {
  return cell >> 16;
}

/** Also lists the jump points' cells, packed, in the order of their numbers. */
export function mapJumps(grid: Grid): { jumpMap: JumpMap; cells: Int32Array } {
  const words = planePitch(grid.width) >> 5;
  const obstacles = obstaclePlane(grid);
  const jumpPointBits = new Int32Array(obstacles.length);
  let count = 0;
  for (let word = words; word < obstacles.length - words; word++) {
    jumpPointBits[word] = cornersToward(obstacles, word, word - words) | cornersToward(obstacles, word, word + words);
    count += countBits(jumpPointBits[word]);
  }

  // Numbered down strips one word wide, so that neighbours on the map are neighbours in memory.
  const firstNumbers = new Int32Array(obstacles.length);
  const cells = new Int32Array(count);
  let number = 0;
  for (let strip = 0; strip < words; strip++) {
    for (let y = 0; y < grid.height; y++) {
      const word = (y + 1) * words + strip;
      firstNumbers[word] = number;
      for (let bits = jumpPointBits[word]; bits !== 0; bits &= bits - 1) {
        cells[number++] = packCell(strip * 32 + lowestBit(bits) - 1, y);
      }
    }
  }

  const rowStops = obstacles.map((bits, word) => bits | jumpPointBits[word]);
  return { jumpMap: { rowStops, columnStops: transpose(grid, rowStops), jumpPointBits, firstNumbers }, cells };
}

function obstaclePlane(grid: Grid): Int32Array {
  const pitch = planePitch(grid.width);
  const plane = new Int32Array((pitch >> 5) * (grid.height + 2)).fill(-1);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0, index = planeIndex(pitch, 0, y); x < grid.width; x++, index++) {
      if (!isBlocked(grid, x, y)) plane[index >> 5] ^= 1 << index;
    }
  }
  return plane;
}

/** The cells of a word that have an obstacle's corner in the row of `beside`, the word above or below it. */
function cornersToward(obstacles: Int32Array, word: number, beside: number): number {
  const west = westOf(obstacles, beside) & ~westOf(obstacles, word);
  const east = eastOf(obstacles, beside) & ~eastOf(obstacles, word);
  return (west | east) & ~obstacles[word] & ~obstacles[beside];
}

function westOf(plane: Int32Array, word: number): number {
  return (plane[word] << 1) | (word > 0 ? plane[word - 1] >>> 31 : 1);
}

function eastOf(plane: Int32Array, word: number): number {
  return (plane[word] >>> 1) | ((word + 1 < plane.length ? plane[word + 1] : 1) << 31);
}

function transpose({ width, height }: Grid, rows: Int32Array): Int32Array {
  const rowPitch = planePitch(width);
  const columnPitch = planePitch(height);
  const columns = new Int32Array((columnPitch >> 5) * (width + 2)).fill(-1);
  for (let word = 0; word < rows.length; word++) {
    const y = Math.floor((word << 5) / rowPitch);
    for (let clear = ~rows[word]; clear !== 0; clear &= clear - 1) {
      const index = ((word << 5) - y * rowPitch + lowestBit(clear)) * columnPitch + y;
      columns[index >> 5] ^= 1 << index;
    }
  }
  return columns;
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
