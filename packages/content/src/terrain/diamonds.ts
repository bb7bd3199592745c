import { createPicture, type Picture, paintPixel } from "../baker/picture.ts";
import type { TileShape } from "./corner-tiles.ts";
import { blend, hash } from "./noise.ts";
import { Texel, TILE_PIXELS } from "./texel.ts";

export const DIAMOND = { tileWidth: 64, tileHeight: 32 };

/** Squares of a tile's side that lie side by side within the diamond, by their top left pixels. */
const UPRIGHT = { left: 16, top: 8, count: 2 };

/** Mottling lies flat on the ground, but tufts and pebbles stay upright and as fine as the picture's pixels. */
class DiamondTexel extends Texel {
  readonly #column: number;
  readonly #row: number;

  constructor(east: number, south: number, variant: number, column: number, row: number) {
    super(east * TILE_PIXELS, south * TILE_PIXELS, variant);
    this.#column = column;
    this.#row = row;
  }

  override motif(rows: readonly string[], odds: number, seed: number): string | undefined {
    const across = this.#column - UPRIGHT.left;
    const square = Math.floor(across / TILE_PIXELS);
    if (square < 0 || square >= UPRIGHT.count) return undefined;
    const variant = this.variant * UPRIGHT.count + square;
    return new Texel(across % TILE_PIXELS, this.#row - UPRIGHT.top, variant).motif(rows, odds, seed);
  }

  override grain(seed: number): number {
    return hash(this.#column + this.#row * DIAMOND.tileWidth, this.variant, seed);
  }
}

/** Lays a square tile's painter on a diamond, whose top corner is the square's north-western one. */
export const DIAMONDS: TileShape = {
  paint(variant, painter): Picture {
    const { tileWidth, tileHeight } = DIAMOND;
    const picture = createPicture(tileWidth, tileHeight);
    for (let y = 0; y < tileHeight; y++) {
      for (let x = 0; x < tileWidth; x++) {
        const [across, down] = [(x + 0.5) / tileWidth - 0.5, (y + 0.5) / tileHeight];
        const [east, south] = [down + across, down - across];
        if (Math.min(east, south) < 0 || Math.max(east, south) >= 1) continue;
        const rgba = painter(new DiamondTexel(east, south, variant, x, y));
        paintPixel(picture, x, y, rgba >>> 8, (rgba & 255) / 255);
      }
    }
    return picture;
  },
  blendAt: (corners, { x, y }) => blend(corners, x / TILE_PIXELS, y / TILE_PIXELS),
  northOf: ([top, right, left, bottom]) => (bottom - top) / (Math.hypot(bottom - top, right - left) || 1),
};
