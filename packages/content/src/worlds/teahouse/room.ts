import { type Color, mix } from "../../baker/color.ts";
import { GOLD, wrapped } from "../../scenery/materials.ts";
import { hash, noise } from "../../terrain/noise.ts";
import { PAVING } from "../../terrain/paving.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import { over, texelAt, toneOf } from "../mural.ts";
import { paintBackWall, WALL_PIXELS } from "./back-wall.ts";

export const [COLUMNS, ROWS] = [40, 24];
export const NIGHT = 0x241820;

/** Edges in cells; the right and bottom ones are not part of it. */
type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

const FLOOR: Rectangle = [1, 5, 39, 23];
/** Off the middle, where the ability bar and the bag would cover it. */
const DOORWAY: Rectangle = [31, 21, 37, 25];
const KITCHEN: Rectangle = [0, 0, 14, 10];
/** Open to the sky, with a fish pond under it. */
const SKY_WELL: Rectangle = [16, 11, 24, 16];
const RUGS: readonly { at: Rectangle; field: Color; border: Color }[] = [
  { at: [26.5, 8, 38.5, 13.5], field: 0x3c6494, border: 0x283c68 },
  { at: [26.5, 14, 38.5, 19.5], field: 0xb04038, border: 0x70282c },
  { at: [17.5, 5.5, 22.5, 8], field: 0xb04038, border: 0x70282c },
];
const PLANKS = [0xb07c4c, 0xb88450, 0xc08c58, 0xc89660];

/** Whole pixels to the nearest edge; negative outside. */
function insetOf([left, top, right, bottom]: Rectangle, x: number, y: number): number {
  return Math.min(
    x - left * TILE_PIXELS,
    y - top * TILE_PIXELS,
    right * TILE_PIXELS - 1 - x,
    bottom * TILE_PIXELS - 1 - y,
  );
}

function plank(x: number, y: number): Color {
  const row = y >> 3;
  const along = x + Math.floor(hash(row, 0, 231) * 8) * 9;
  if (y % 8 === 7 || along % 72 === 0) return 0x8c5c3c;
  if (along % 72 === 3 && y % 8 === 3) return 0x7c5038;
  return toneOf(
    PLANKS,
    0.6 + hash(Math.floor(along / 72), row, 232) * 2.2 - (noise(along / 9, y + row * 9, 1.4, 233) > 0.5 ? 1 : 0),
  );
}

function rug(x: number, y: number, inset: number, field: Color, border: Color): Color {
  const thread = mix(GOLD, field, 0.25);
  if (inset === 1 || inset === 8) return thread;
  if (inset < 8)
    return inset > 2 && inset < 7 && wrapped(x + y, 8) < 4 === inset < 5 ? mix(GOLD, border, 0.55) : border;
  const fromKnot = Math.abs(wrapped(x, 16) - 8) + Math.abs(wrapped(y, 16) - 8);
  return fromKnot < 2 ? mix(GOLD, field, 0.55) : fromKnot === 6 ? mix(field, border, 0.5) : field;
}

function skyWell(x: number, y: number, inset: number): Color {
  const belowKerb = y - SKY_WELL[1] * TILE_PIXELS - 7;
  if (inset < 7)
    return inset === 0 || (x + (y >> 4) * 16) % 32 === 0 ? 0x77746f : inset === 1 || inset === 6 ? 0xe0dac8 : 0xc6c0af;
  if (belowKerb < 5) return x % 11 === 0 ? 0x4a4860 : 0x77747c;
  if (belowKerb < 9 || inset < 9) return 0x3c88a0;
  return noise(x / 5, y, 1.6, 234) > 0.62 ? 0x9adcde : inset + noise(x, y, 6, 235) * 4 > 19 ? 0x4ca4b8 : 0x5fb9c4;
}

function floor(x: number, y: number): Color {
  const well = insetOf(SKY_WELL, x, y);
  if (well >= 0) return skyWell(x, y, well);
  for (const { at, field, border } of RUGS) {
    if (insetOf(at, x, y) >= 0) return rug(x, y, insetOf(at, x, y), field, border);
  }
  const paved = Math.max(well + 16, insetOf(KITCHEN, x, y), insetOf(DOORWAY, x, y));
  if (paved >= 0) return paved < 2 ? 0x6e4832 : over(0, PAVING.paint(texelAt(x, y), { depth: 16, north: 0 }, 0));
  return plank(x, y);
}

export function paintRoom(x: number, y: number): Color {
  const inset = Math.max(insetOf([FLOOR[0], 0.375, FLOOR[2], FLOOR[3]], x, y), insetOf(DOORWAY, x, y));
  if (inset < 0) return [0x301c24, 0xa87848, 0x8c5c3c, 0x8c5c3c, 0x8c5c3c, 0x6e4832, 0x42282c][-inset - 1] ?? NIGHT;
  if (y < WALL_PIXELS) return paintBackWall(x, WALL_PIXELS - 1 - y);
  const isShaded = y < WALL_PIXELS + 5 || x < TILE_PIXELS + 6;
  return isShaded ? mix(floor(x, y), 0x3a2a4a, 0.28) : floor(x, y);
}

export function isSolid(column: number, row: number): boolean {
  const covers = (area: Rectangle): boolean => insetOf(area, column * TILE_PIXELS, row * TILE_PIXELS) >= 0;
  return covers(SKY_WELL) || !(covers(FLOOR) || covers(DOORWAY));
}
