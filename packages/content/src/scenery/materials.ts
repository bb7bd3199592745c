import type { Color } from "../baker/color.ts";
import type { Pattern } from "../baker/shapes.ts";
import { noise } from "../terrain/noise.ts";

export const LACQUER: Color = 0xd04434;
export const GOLD: Color = 0xf2c04c;
export const TIMBER: Color = 0xa87848;
export const DARK_TIMBER: Color = 0x6e4832;
export const STONE: Color = 0xb8b4a8;
export const STRAW: Color = 0xdcb860;
export const FLAME: Color = 0xffd878;

export const BARK: Pattern = ([x, , z]) => (noise(x * 3, z, 4, 1) > 0.3 ? DARK_TIMBER : 0x8a5c3a);

export const MOSSY_STONE: Pattern = ([x, y, z], [, , up]) => {
  if (up + noise(x, y + z, 5, 2) * 0.6 > 1.05) return 0x7ca85a;
  return noise(x * 0.4, z * 1.5, 4, 3) > 0.35 ? 0x94929a : 0xaca8a6;
};

/** The remainder that is never negative, for stripes that continue past zero. */
export function wrapped(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

export const MASONRY: Pattern = ([x, y, z], [, , up]) => {
  const across = Math.abs(up) > 0.9 ? y / 9 : z / 4.9;
  return wrapped(across, 1) < 0.22 || wrapped(x + Math.floor(across) * 5, 11) < 1 ? 0x9c988e : 0xc4beb0;
};
