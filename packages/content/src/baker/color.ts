/** 0xRRGGBB. */
export type Color = number;

/** The four flat tones of a lit surface, darkest first. Band 2 is the colour as written. */
export type Band = 0 | 1 | 2 | 3;

const SHADOW_VIOLET = 0x3a2a6a;
const SUNLIGHT = 0xfff2b0;
const INK = 0x1c1228;

export function mix(from: Color, to: Color, amount: number): Color {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** `light` is the dot product of a surface's normal and the direction of the sun. */
export function bandOf(light: number): Band {
  if (light < 0) return 0;
  if (light < 0.42) return 1;
  return light < 0.88 ? 2 : 3;
}

export function shade(color: Color, band: Band): Color {
  if (band === 2) return color;
  if (band === 3) return mix(mix(color, SUNLIGHT, 0.2), 0xffffff, 0.06);
  return band === 1 ? mix(mix(color, 0, 0.07), SHADOW_VIOLET, 0.17) : mix(mix(color, 0, 0.16), SHADOW_VIOLET, 0.33);
}

export function outlineOf(color: Color): Color {
  return mix(color, INK, 0.74);
}
