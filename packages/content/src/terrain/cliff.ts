import { GRASS_TONES, paintGrass } from "./grass.ts";
import { hash } from "./noise.ts";
import { raggedness, type Terrain } from "./terrain.ts";
import { CLEAR, type Rgba, type Texel, TILE_PIXELS } from "./texel.ts";

export const ROCK_TONES: readonly Rgba[] = [0x4a4860ff, 0x67667aff, 0x85838fff, 0xa29ea0ff, 0xc0baaeff];
export const CAST_SHADOW: Rgba = 0x1a2c4050;

/** The middles of the slabs that cross a tile's edges, which all variants share. */
const SHARED_SLABS = [
  [0, 3],
  [1, 13],
  [9, 0],
];

/** A wall of upright slabs, each lit from the upper left. Gives an index into ROCK_TONES. */
export function rockFaceTone(texel: Texel): number {
  const own = [6 + hash(texel.variant, 0, 71) * 5, 7 + hash(texel.variant, 1, 71) * 4];
  const wrap = (offset: number): number => offset - Math.round(offset / TILE_PIXELS) * TILE_PIXELS;
  const [nearest, next] = [...SHARED_SLABS, own]
    .map(([x, y]) => {
      const east = wrap(texel.x - x);
      const south = wrap(texel.y - y);
      return { east, south, distance: Math.hypot(east, south * 0.55) };
    })
    .sort((a, b) => a.distance - b.distance);
  if (next.distance - nearest.distance + texel.mottle(4, 4, 72) * 0.7 < 0.55) return 1;
  const light = -nearest.east * 0.2 - nearest.south * 0.13 + texel.mottle(4, 8, 73) * 0.9;
  return light > 0.95 ? 4 : light > 0 ? 3 : 2;
}

/** The whole footprint of a hill. HILLTOP covers all of it but the rim and the southern face. */
export const CLIFF: Terrain = {
  name: "cliff",
  variants: 12,
  collides: true,
  paint(texel, border): Rgba {
    const depth = border.depth + texel.mottle(4, 8, 74) * 2.4;
    if (depth < 0) return depth > Math.min(-1.5, border.north * 5) ? CAST_SHADOW : CLEAR;
    if (depth < 1.1) return ROCK_TONES[0];
    return ROCK_TONES[rockFaceTone(texel) - (depth < -border.north * 7 ? 1 : 0)];
  },
};

export const HILLTOP: Terrain = {
  name: "hilltop",
  variants: 16,
  collides: true,
  paint(texel, border): Rgba {
    const depth = border.depth + raggedness(texel) * 1.2;
    if (depth < -1.2) return depth > border.north * 4.5 ? CAST_SHADOW : CLEAR;
    if (depth < 0.3) return 0x35683fff;
    return depth < 2.4 ? GRASS_TONES[3] : paintGrass(texel, 0.65 + Math.max(0, 9 - depth) * 0.2);
  },
};
