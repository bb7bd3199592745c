import type { Color } from "../../baker/color.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { CLEAR, type Rgba, type Texel } from "../../terrain/texel.ts";

/** From deep shade to full sun. */
export const SNOW_TONES: readonly Color[] = [0x8c9cd0, 0xb0c0e4, 0xd0dcf2, 0xe8eefa, 0xffffff];

function snow(tone: number): Rgba {
  return SNOW_TONES[tone] * 256 + 255;
}

/** A diamond is larger than a square tile, and so takes finer rags. */
function rags(texel: Texel, seed: number): number {
  return texel.mottle(4, 4, seed) * 1.8 + texel.mottle(1, 1, seed + 1) * 0.6;
}

function speckle(texel: Texel, seed: number): number {
  return texel.mottle(0.25, 0.25, seed);
}

export const SNOWFIELD: Terrain = {
  name: "snowfield",
  variants: 12,
  paint(texel, border): Rgba {
    const depth = border.depth + rags(texel, 301);
    if (depth < 0) return CLEAR;
    if (depth < 0.7) return border.north > -0.2 ? 0x6874b0ff : snow(2);
    if (depth < 2.6 || speckle(texel, 303) > 0.9) return snow(4);
    const ripple = texel.mottle(8, 2, 304) + texel.mottle(2, 1, 305) * 0.25;
    return ripple > 0.62 ? 0xf4f8feff : ripple < -0.62 ? 0xdee6f6ff : snow(3);
  },
};

/** A bank of snow, lit from the north and shaded to the south. */
export const DRIFT: Terrain = {
  name: "drift",
  variants: 4,
  paint(texel, border): Rgba {
    const depth = border.depth + rags(texel, 306) * 0.7;
    if (depth < Math.min(0, border.north * 3.4)) return CLEAR;
    if (depth < 0) return depth > border.north * 1.6 ? 0xc4d0eeff : 0xd8e2f4ff;
    return texel.mottle(8, 2, 308) < -0.6 ? 0xeef2fcff : 0xf8fbffff;
  },
};

export const TRAIL: Terrain = {
  name: "trail",
  variants: 8,
  paint(texel, border): Rgba {
    const depth = border.depth + rags(texel, 309);
    if (depth < 0) return depth > -1 ? snow(4) : CLEAR;
    if (depth < 0.5 + border.north * 1.2) return 0xa4b0d8ff;
    const wear = texel.mottle(4, 2, 311) + speckle(texel, 312) * 0.3 + Math.min(depth, 9) * 0.07;
    if (wear > 0.95) return wear > 1.15 ? 0x9c94a4ff : 0xb4b0c4ff;
    return texel.mottle(1, 1, 313) > 0.66 ? 0xb0bcdcff : 0xccd4eaff;
  },
};

export const FLAGSTONES: Terrain = {
  name: "flagstones",
  variants: 8,
  paint(texel, border): Rgba {
    const depth = Math.min(border.depth + rags(texel, 314) * 1.3, 7 + texel.mottle(8, 4, 316) * 9);
    if (depth < 0) return CLEAR;
    if (depth < 0.8) return snow(1);
    const [across, down] = [(texel.x + (Math.floor(texel.y / 4) % 2) * 4) % 8, texel.y % 4];
    if (across < 0.5 || down < 0.5) return depth < 6 ? snow(2) : 0x747894ff;
    return down < 1
      ? 0xb4b8ccff
      : Math.floor(texel.x / 8 + Math.floor(texel.y / 4) * 1.5) % 3 === 0
        ? 0x989cb4ff
        : 0xa4a8bcff;
  },
};

export const ICE: Terrain = {
  name: "ice",
  isSlippery: true,
  variants: 12,
  paint(texel, border): Rgba {
    const depth = border.depth + rags(texel, 317) * 0.8;
    const bank = 0.5 + Math.max(0, border.north) * 2.6;
    if (depth < 0) return depth > -bank ? snow(1) : depth > -bank - 1.2 ? snow(4) : CLEAR;
    if (depth < 0.8) return 0x68a0d0ff;
    const crack = Math.abs(texel.mottle(16, 8, 319) + texel.mottle(2, 2, 320) * 0.1 - 0.42);
    if (crack < 0.022) return 0xe4f8ffff;
    const glint = texel.mottle(0.5, 8, 321);
    if (glint > 0.74) return 0xc8f0fcff;
    return depth < 5 + glint * 3 ? 0xb8e4f4ff : texel.mottle(2, 8, 322) > 0.5 ? 0xa4dcf2ff : 0x94d0eeff;
  },
};

/** Where the lake is deep under its ice. */
export const BLACK_ICE: Terrain = {
  name: "black ice",
  variants: 1,
  paint(texel, border): Rgba {
    const depth = border.depth + texel.mottle(2, 8, 323) * 3;
    return depth < 0 ? CLEAR : depth < 8 ? 0x2870c020 : 0x2870c040;
  },
};
