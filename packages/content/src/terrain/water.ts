import { hash } from "./noise.ts";
import { LIP, raggedness, type Terrain } from "./terrain.ts";
import { CLEAR, type Rgba, type Texel, TILE_PIXELS } from "./texel.ts";

const FRAMES = 4;
/** How far the foam has run out from the bank in each frame, in pixels. */
const SWELL = [0, 0.7, 1.4, 0.7];
const RIPPLE_LIFE = [["   ~~~   "], [" ~~~~~~~ "], ["~~     ~~", "  ~~~~~  "], ["~       ~"]];

function hasRipple(texel: Texel, frame: number): boolean {
  return [51, 52].some((seed) => texel.motif(RIPPLE_LIFE[(frame + seed + texel.variant) % FRAMES], 0.42, seed));
}

export const WATER: Terrain = {
  name: "water",
  variants: 10,
  frames: FRAMES,
  collides: true,
  paint(texel, border, frame): Rgba {
    const depth = border.depth + raggedness(texel) * 0.7;
    // The camera looks north, so only the far bank shows its face.
    const bank = 1 + Math.max(0, border.north) * 2.5;
    if (depth < -bank - 1.2) return CLEAR;
    if (depth < -bank) return LIP;
    if (depth < 0) return depth < -1.3 ? 0x9c7c52ff : 0x6f6650ff;
    if (depth < 0.9 + SWELL[frame]) return 0xe6f6eeff;
    if (depth < 6.5) return 0x82d0d0ff;
    return depth > 11 && hasRipple(texel, frame) ? 0x9adcdeff : 0x5fb9cdff;
  },
};

export const DEEP_WATER: Terrain = {
  name: "deep water",
  liesOn: WATER.name,
  isRough: true,
  variants: 14,
  frames: FRAMES,
  collides: true,
  paint(texel, border, frame): Rgba {
    const depth = border.depth + texel.mottle(8, 2, 53) * 3.5;
    if (depth < 0) return CLEAR;
    if (depth < 5) return 0x53a9c8ff;
    return border.depth > 13.5 && hasRipple(texel, frame) ? 0x7cc4daff : 0x489ac2ff;
  },
};

/** White water, running south over whatever lies beneath. */
export const WATERFALL: Terrain = {
  name: "waterfall",
  variants: 2,
  frames: FRAMES,
  collides: true,
  paint(texel, border, frame): Rgba {
    const depth = border.depth + raggedness(texel);
    if (depth < 0) return CLEAR;
    const streak =
      (texel.y + TILE_PIXELS - frame * 4 + Math.floor(hash(texel.x >> 1, 0, 54) * TILE_PIXELS)) % TILE_PIXELS;
    if (depth < 1.5 - border.north * 7 || streak > 12) return 0xe6f6eeff;
    return streak > 7 ? 0x9adcdeff : 0x5fb9cdff;
  },
};
