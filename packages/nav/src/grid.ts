/** Plain data, so that it crosses threads and the wire. Bit `y * width + x`, lowest bit first, is set for an obstacle. */
export interface Grid {
  width: number;
  height: number;
  bits: Uint8Array;
}

export function createGrid(width: number, height: number, isBlockedAt?: (x: number, y: number) => boolean): Grid {
  const grid = { width, height, bits: new Uint8Array(Math.ceil((width * height) / 8)) };
  if (isBlockedAt) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (isBlockedAt(x, y)) setBlocked(grid, x, y, true);
    }
  }
  return grid;
}

export function isInside(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

/** Takes whole cells. Everything outside the grid is blocked. */
export function isBlocked(grid: Grid, x: number, y: number): boolean {
  if (!isInside(grid, x, y)) return true;
  const index = y * grid.width + x;
  return (grid.bits[index >> 3] & (1 << (index & 7))) !== 0;
}

/** A cell outside the grid is left alone. */
export function setBlocked(grid: Grid, x: number, y: number, blocked: boolean): void {
  if (!isInside(grid, x, y)) return;
  const index = y * grid.width + x;
  if (blocked) grid.bits[index >> 3] |= 1 << (index & 7);
  else grid.bits[index >> 3] &= ~(1 << (index & 7));
}

/** What a row scan looks for: the byte that, xor-ed with the grid's, leaves the wanted cells set. */
export const OBSTACLE = 0;
export const GROUND = 0xff;
type Wanted = typeof OBSTACLE | typeof GROUND;

/** The first wanted column of row `y` from `x` up to `lastX`, or `lastX + 1`. The span must be inside the grid. */
export function scanRight(grid: Grid, wanted: Wanted, y: number, x: number, lastX: number): number {
  const row = y * grid.width;
  for (let index = row + x; index <= row + lastX; index = (index | 7) + 1) {
    const found = (grid.bits[index >> 3] ^ wanted) >> (index & 7);
    if (found !== 0) return Math.min(index - row + lowestBit(found), lastX + 1);
  }
  return lastX + 1;
}

/** The first wanted column of row `y` from `x` down to `lastX`, or `lastX - 1`. The span must be inside the grid. */
export function scanLeft(grid: Grid, wanted: Wanted, y: number, x: number, lastX: number): number {
  const row = y * grid.width;
  for (let index = row + x; index >= row + lastX; index = (index & ~7) - 1) {
    const found = (grid.bits[index >> 3] ^ wanted) << (31 - (index & 7));
    if (found !== 0) return Math.max(index - row - Math.clz32(found), lastX - 1);
  }
  return lastX - 1;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
