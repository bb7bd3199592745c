import { type Color, mix } from "../../baker/color.ts";
import { GOLD, wrapped } from "../../scenery/materials.ts";
import { hash, noise } from "../../terrain/noise.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Spot } from "../areas.ts";
import { toneOf } from "../mural.ts";
import { AXIS, groundAt, isPaved } from "./plan.ts";

export const MOAT = 0x24506c;
const FACE_PIXELS = 25;
const COPING_PIXELS = 5;
const OUTLINE = 0x242438;
const MOSS = [0x24483c, 0x306040, 0x44804a, 0x64a050, 0x8cc060];
const BLOCKS = [0x28283c, 0x44465c, 0x545870, 0x646a80, 0x7c8498];
const FLAGS = [0x98948c, 0xbcb8a8, 0xc8c4b0, 0xd4ceb8, 0xe4dcc4];
const VAULT_TILES = [0x482430, 0x7c3438, 0x8c3c3c, 0x9c4840, 0xb05c48];
/** Rings inlaid in the floor, in the forecourt, before the vault and in it. */
const MEDALLIONS: readonly Spot[] = [
  [AXIS, 72.5],
  [AXIS, 24.5],
  [AXIS, 10.5],
];

function isWall(x: number, y: number): boolean {
  return groundAt(x >> 4, y >> 4) === "wall";
}

/** A wall's cells hold its top and, along their southern edge, its face. */
export function isWallTop(x: number, y: number): boolean {
  return isWall(x, y) && isWall(x, y + FACE_PIXELS);
}

/** Staggered stones of about this size. Gives a tone: 0 in the joints and 4 on a lit edge. */
function coursed(x: number, y: number, width: number, height: number): number {
  const course = Math.floor(y / height);
  const along = x + Math.floor(hash(course, 0, 251) * width);
  if (wrapped(y, height) === 0 || along % width === 0) return 0;
  const tone = 1 + hash(Math.floor(along / width), course, 252) * 2.2;
  return wrapped(y, height) === 1 ? tone + 1 : tone;
}

function foliage(x: number, y: number, level: number): Color {
  const leaf = hash((x + (y & 2)) >> 2, y >> 1, 253) - (y & 1) * 0.45;
  return toneOf(MOSS, level + leaf * 1.1);
}

function wallTop(x: number, y: number): Color {
  const isWithin = (reach: number): boolean =>
    isWallTop(x - reach, y - reach) &&
    isWallTop(x + reach, y - reach) &&
    isWallTop(x - reach, y + reach) &&
    isWallTop(x + reach, y + reach);
  const growth = noise(x, y, 26, 254) + noise(x, y, 5, 255) * 0.35;
  if (!isWithin(1)) return growth > 0.3 ? MOSS[isWallTop(x, y + 1) ? 0 : 2] : isWallTop(x, y + 1) ? OUTLINE : 0xb8bcbc;
  if (growth > 0.3) return foliage(x, y, growth > 0.4 ? 2.5 : 1.6);
  if (isWithin(COPING_PIXELS + 1)) {
    if (!isWithin(COPING_PIXELS + 2)) return MOSS[0];
    return foliage(x, y, 1.3 + growth * 0.7);
  }
  const runsAcross = !isWallTop(x, y - COPING_PIXELS - 1) || !isWallTop(x, y + COPING_PIXELS + 1);
  const along = runsAcross ? x : y;
  return along % 11 === 0
    ? BLOCKS[1]
    : mix(BLOCKS[4], BLOCKS[3], Math.floor(hash(Math.floor(along / 11), (runsAcross ? y : x) >> 4, 256) * 3) / 3);
}

function wallFace(x: number, y: number): Color {
  const foot = ((y >> 4) + (isWall(x, y + TILE_PIXELS) ? 2 : 1)) * TILE_PIXELS;
  const down = FACE_PIXELS - (foot - y);
  const ivyLength = (noise(x, foot - FACE_PIXELS, 26, 254) - 0.1) * 30 + (hash(x >> 1, foot, 257) - 0.6) * 11;
  if (down < ivyLength) return foliage(x, y, 1.9 - down / 16);
  if (down === FACE_PIXELS - 1 || !isWall(x - 1, y) || !isWall(x + 1, y)) return OUTLINE;
  if (down > 21 + noise(x, foot, 6, 258) * 5) return foliage(x, y, 0.7);
  return down < 2 ? BLOCKS[0] : toneOf(BLOCKS, coursed(x, down + foot * 6 - 1, 13, 6) - (down > 18 ? 0.6 : 0));
}

function medallion(x: number, y: number, tones: readonly Color[], inlay: Color): Color | undefined {
  const centre = MEDALLIONS.find(([, row]) => Math.abs(y - row * TILE_PIXELS) < 48);
  if (!centre) return undefined;
  const [east, south] = [x - (centre[0] + 0.5) * TILE_PIXELS, (y - centre[1] * TILE_PIXELS) * 1.35];
  const reach = Math.hypot(east, south);
  if (reach > 56) return undefined;
  const eighths = (Math.atan2(south, east) / Math.PI) * 4 + 8.5;
  const fromSpoke = Math.abs((eighths % 1) - 0.5) * reach;
  if (reach > 54 || Math.abs(reach - 25) < 1) return tones[0];
  if (reach > 50) return inlay;
  if (reach > 25) {
    // The eight trigrams: each of three bars is whole or broken.
    const bar = Math.floor((reach - 30) / 6);
    const isGap = (Math.floor(eighths) >> bar) % 2 === 1 && fromSpoke < 2.4;
    return bar >= 0 && bar < 3 && (reach - 30) % 6 < 3 && fromSpoke < 12 && !isGap ? inlay : tones[3];
  }
  const fromEye = Math.hypot(Math.abs(east) - 12, south);
  const isDark = fromEye < 12 ? east > 0 === fromEye > 3.5 : south > 0;
  return isDark ? inlay : tones[4];
}

function floor(x: number, y: number): Color {
  if (groundAt(x >> 4, y >> 4) === "vault")
    return medallion(x, y, VAULT_TILES, GOLD) ?? toneOf(VAULT_TILES, coursed(x, y, 16, 16));
  const isNearWall = isWall(x - 5, y) || isWall(x + 5, y) || isWall(x, y - 5) || isWall(x, y + 4);
  const damp = noise(x, y, 30, 259) + noise(x, y, 4, 260) * 0.4 + (isNearWall ? 0.3 : 0);
  const tone = coursed(x, y, 17, 11);
  if (damp > 0.85) return foliage(x, y, 2.3);
  return medallion(x, y, FLAGS, 0x4c7c80) ?? (tone === 0 && damp > 0.2 ? MOSS[3] : toneOf(FLAGS, tone));
}

function water(x: number, y: number): Color {
  if (isPaved(x >> 4, (y - 8) >> 4)) return toneOf(BLOCKS, coursed(x, y, 13, 4));
  const isNearStone = (reach: number): boolean =>
    groundAt((x - reach) >> 4, y >> 4) !== "water" ||
    groundAt((x + reach) >> 4, y >> 4) !== "water" ||
    groundAt(x >> 4, (y - reach - (isWall(x, y - 16) ? 0 : 8)) >> 4) !== "water";
  if (isNearStone(1)) return 0x88b8c0;
  const ripple = noise(x / 7, y, 1.7, 261);
  if (isNearStone(Math.round(8 + ripple * 4))) return 0x1c3c58;
  return ripple > 0.72 ? 0x4c88a0 : ripple > 0.45 ? 0x2c607c : MOAT;
}

export function paintStonework(x: number, y: number): Color {
  if (isWall(x, y)) return isWallTop(x, y) ? wallTop(x, y) : wallFace(x, y);
  if (!isPaved(x >> 4, y >> 4)) return water(x, y);
  const isBrink = [
    [-3, 0],
    [3, 0],
    [0, 3],
  ].some(([east, south]) => groundAt((x + east) >> 4, (y + south) >> 4) === "water");
  const color = isBrink ? FLAGS[(x + y) % 16 === 0 ? 0 : 4] : floor(x, y);
  return isWall(x - 7, y - 4) || isWall(x, y - 4) ? mix(color, 0x282848, 0.35) : color;
}
