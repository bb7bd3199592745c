/** A number from 0 up to 1 that depends only on its arguments. */
export function scatter(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6ef372, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Like `scatter`, but changing gently over about `spacing` units. */
export function smoothNoise(x: number, y: number, spacing: number, salt: number): number {
  // Slanting the lattice keeps patches from lining up with the grid.
  const u = (0.8 * x + 0.6 * y) / spacing;
  const v = (0.8 * y - 0.6 * x) / spacing;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = u - column;
  const upper = scatter(column, row, salt) * (1 - across) + scatter(column + 1, row, salt) * across;
  const lower = scatter(column, row + 1, salt) * (1 - across) + scatter(column + 1, row + 1, salt) * across;
  return upper + (lower - upper) * (v - row);
}
