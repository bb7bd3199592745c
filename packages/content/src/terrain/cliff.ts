import { GRASS_TONES, paintGrass } from "./grass.ts";
import { hash } from "./noise.ts";
import { raggedness, type Terrain } from "./terrain.ts";
import { CLEAR, type Rgba, type Texel, TILE_PIXELS } from "./texel.ts";

export const ROCK_TONES: readonly Rgba[] = [0x4a4860ff, 0x626074ff, 0x85838fff, 0xa29ea0ff, 0xc0baaeff];
export const CAST_SHADOW: Rgba = 0x1a2c4050;

/** A wall of upright ribs, lit from the left and broken by ledges. Gives an index into ROCK_TONES. */
export function rockFaceTone(texel: Texel): number {
  const along = (texel.x + 3 + texel.mottle(8, 8, 72) * 3.4 + TILE_PIXELS) % TILE_PIXELS;
  const [rib, across] = along < 10 ? [0, along / 10] : [1, (along - 10) / 6];
  if (across > 0.86) return 1;
  const belowLedge = texel.y - Math.floor(hash(texel.variant, rib, 71) * 30 + across * 2);
  if (belowLedge === 0 && texel.y > 0) return 4;
  if (belowLedge === -1) return 1;
  const light = 0.5 - across + texel.mottle(4, 8, 73) * 0.35;
  return light > 0.52 ? 4 : light > 0 ? 3 : 2;
}

/** The whole footprint of a hill. HILLTOP covers all of it but the rim and the southern face. */
export const CLIFF: Terrain = {
  name: "cliff",
  isRough: true,
  variants: 12,
  collides: true,
  paint(texel, border): Rgba {
    const depth = border.depth + texel.mottle(4, 8, 74) * 3.2;
    if (depth < 0) return depth > Math.min(-1.5, border.north * 5) ? CAST_SHADOW : CLEAR;
    if (depth < 1.1) return ROCK_TONES[0];
    return ROCK_TONES[rockFaceTone(texel) - (depth < -border.north * 7 ? 1 : 0)];
  },
};

export const HILLTOP: Terrain = {
  name: "hilltop",
  liesOn: CLIFF.name,
  isRough: true,
  variants: 16,
  collides: true,
  paint(texel, border): Rgba {
    const depth = border.depth + raggedness(texel) * 1.2;
    if (depth < -1.2) return depth > border.north * 4.5 ? CAST_SHADOW : CLEAR;
    if (depth < 0.3) return 0x35683fff;
    return depth < 2.4 ? GRASS_TONES[3] : paintGrass(texel, 0.2 + Math.max(0, 9 - depth) * 0.25);
  },
};
