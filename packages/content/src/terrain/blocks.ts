import { neighbourMask } from "@surefoot/maps";
import { GREEN } from "../scenery/foliage.ts";
import { SLATE } from "../scenery/roof.ts";
import { CAST_SHADOW, ROCK_TONES, rockFaceTone } from "./cliff.ts";
import { hash } from "./noise.ts";
import { CLEAR, type Rgba, type Texel, TILE_PIXELS } from "./texel.ts";

/** An obstacle that fills its cell exactly, and joins the like of it in the eight cells around. */
interface BlockStyle {
  name: string;
  cornerRadius: number;
  /** How far the outline wanders, in pixels. */
  roughness: number;
  outline: Rgba;
  /** `rim` is 1 on the sunlit rim of the top, -1 on its shaded rim and 0 elsewhere. */
  top(texel: Texel, rim: number): Rgba;
  /** The southern side; `row` counts down from its top. */
  face(texel: Texel, row: number): Rgba;
}

/** Steps to the neighbours, in the order of the bits of a mask and of Tiled's wang ids. */
const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const FACE_PIXELS = 6;

/** The 47 shapes that a block can have among its neighbours. */
export function blockMasks(): number[] {
  const bitAt = (east: number, south: number): number => NEIGHBOURS.findIndex(([x, y]) => x === east && y === south);
  const masks = Array.from({ length: 256 }, (_, bits) =>
    neighbourMask((x, y) => (bits >> bitAt(x, y)) % 2 === 1, 0, 0),
  );
  return [...new Set(masks)];
}

/** Pixels from the nearest open ground, when open ground to the south is taken to begin `lift` pixels early. */
function depthInside(mask: number, { x, y }: Texel, radius: number, lift: number): number {
  const gap = (step: number, at: number, early: number): number =>
    step < 0 ? at + 0.5 : TILE_PIXELS - early - at - 0.5;
  let depth: number = TILE_PIXELS;
  for (let corner = 1; corner < 8; corner += 2) {
    const [east, south] = NEIGHBOURS[corner];
    const [across, down] = [gap(east, x, 0), gap(south, y, lift)];
    const [openAcross, openDown] = [!(mask & (east > 0 ? 4 : 64)), !(mask & (south > 0 ? 16 : 1))];
    if (openAcross) depth = Math.min(depth, across);
    if (openDown) depth = Math.min(depth, down);
    if (openAcross && openDown && across < radius && down < radius) {
      depth = Math.min(depth, radius - Math.hypot(radius - across, radius - down));
    }
    if (!openAcross && !openDown && !(mask & (1 << corner)))
      depth = Math.min(depth, Math.hypot(across, Math.max(0, down)));
  }
  return depth;
}

export function paintBlock(style: BlockStyle, mask: number, texel: Texel): Rgba {
  const wander = (texel.mottle(4, 4, 91) - 0.3) * style.roughness;
  const whole = depthInside(mask, texel, style.cornerRadius, 0) + wander;
  if (whole < 0) return texel.y > TILE_PIXELS / 2 && whole > -1.5 ? CAST_SHADOW : CLEAR;
  if (whole < 1) return style.outline;
  const top = depthInside(mask, texel, style.cornerRadius, FACE_PIXELS) + wander;
  if (top < 0.5) return style.face(texel, -top);
  return style.top(texel, top > 2.3 ? 0 : texel.x > 12 && texel.y > 2 ? -1 : 1);
}

/** The shadow that a block throws on the cell south of it. */
export function paintBlockShadow(texel: Texel): Rgba {
  return texel.y < 3.6 - ((texel.x - 7.5) / 4.6) ** 2 + texel.mottle(4, 4, 92) ? CAST_SHADOW : CLEAR;
}

function opaque(color: number): Rgba {
  return color * 256 + 255;
}

/** The middles of the leaf clumps that cross a tile's edges, which all variants share. */
const SHARED_CLUMPS = [
  [1, 1],
  [8, 0],
  [0, 9],
];

/** About 1 on the sunny side of a clump of leaves, and -1 in the gaps between clumps. */
function leafiness(texel: Texel): number {
  const own = [
    [6, 6],
    [11, 6],
    [6, 11],
    [11, 11],
  ].map((middle, clump) => middle.map((at, axis) => at + hash(texel.variant, clump, axis) * 3 - 1.5));
  const wrap = (offset: number): number => offset - Math.round(offset / TILE_PIXELS) * TILE_PIXELS;
  const fromSunnySides = [...SHARED_CLUMPS, ...own].map(([x, y]) =>
    Math.hypot(wrap(texel.x - x), wrap(texel.y - y) * 1.2),
  );
  return 1.2 - Math.min(...fromSunnySides) * 0.48 + texel.mottle(8, 8, 93) * 0.5 + (texel.grain(94) - 0.5) * 0.8;
}

export const HEDGE: BlockStyle = {
  name: "hedge",
  cornerRadius: 6,
  roughness: 1.3,
  outline: 0x1c3834ff,
  top: (texel, rim) => opaque(GREEN[Math.max(1, Math.min(3, Math.round(1.7 + leafiness(texel) + rim * 0.8)))]),
  face: (texel, row) => opaque(GREEN[leafiness(texel) - row * 0.12 > 0 ? 1 : 0]),
};

export const OUTCROP: BlockStyle = {
  name: "rock",
  cornerRadius: 6,
  roughness: 1.3,
  outline: 0x3a384eff,
  top(texel, rim): Rgba {
    if (rim !== 0) return ROCK_TONES[3 + rim];
    const relief = texel.mottle(8, 4, 95) + texel.mottle(2, 2, 96) * 0.25;
    return relief > 0.75 ? 0x8aa86cff : relief < -0.5 ? 0x94919aff : ROCK_TONES[3];
  },
  face: (texel) => ROCK_TONES[Math.min(2, rockFaceTone(texel) - 1)],
};

export const ROOFTOPS: BlockStyle = {
  name: "roof",
  cornerRadius: 1,
  roughness: 0,
  outline: 0x2a2a40ff,
  top(texel, rim): Rgba {
    if (rim !== 0 || texel.y === 0) return opaque(SLATE[rim < 0 ? 1 : 4]);
    const rib = [0, 2, 1, 1][texel.x % 4];
    return opaque(SLATE[Math.max(0, rib + (texel.y < 11 ? 1 : 0) - (texel.y % 4 === 1 ? 1 : 0))]);
  },
  face(texel, row): Rgba {
    if (row < 1) return 0x8c8498ff;
    const opening = texel.x > 5 && texel.x < 10 && row < 4 + (texel.variant % 2) * 2;
    return opening ? (texel.variant % 2 ? 0x983c2cff : 0xf0b860ff) : 0xf2ead6ff;
  },
};
