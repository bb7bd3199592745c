import { hash, smoothed } from "./noise.ts";

export const TILE_PIXELS = 16;

/** 0xRRGGBBAA. */
export type Rgba = number;
export const CLEAR: Rgba = 0;

/** One pixel of one variant of a tile, with the textures that painters build on. */
export class Texel {
  readonly x: number;
  readonly y: number;
  readonly variant: number;

  constructor(x: number, y: number, variant: number) {
    this.x = x;
    this.y = y;
    this.variant = variant;
  }

  /**
   * Noise in -1..1 that differs between variants inside the tile and agrees on its edges, so that any two tiles join.
   * It is weaker on the edges, which every tile repeats. Both sizes must divide the tile.
   */
  mottle(widthPixels: number, heightPixels: number, seed: number): number {
    const columns = TILE_PIXELS / widthPixels;
    const rows = TILE_PIXELS / heightPixels;
    return smoothed((this.x + 0.5) / widthPixels, (this.y + 0.5) / heightPixels, (column, row) =>
      column % columns === 0 || row % rows === 0
        ? hash(column % columns, row % rows, seed) - 0.5
        : hash(column, row, seed + this.variant * 97) * 2 - 1,
    );
  }

  /** The character under this pixel of a small drawing that lies somewhere in `odds` of all variants. */
  motif(rows: readonly string[], odds: number, seed: number): string | undefined {
    if (hash(this.variant, 0, seed) >= odds) return undefined;
    const left = Math.floor(hash(this.variant, 1, seed) * (TILE_PIXELS + 1 - rows[0].length));
    const top = Math.floor(hash(this.variant, 2, seed) * (TILE_PIXELS + 1 - rows.length));
    const mark = rows[this.y - top]?.[this.x - left];
    return mark === " " ? undefined : mark;
  }

  /** White noise in [0, 1). */
  grain(seed: number): number {
    return hash(this.x + this.y * TILE_PIXELS, this.variant, seed);
  }
}
