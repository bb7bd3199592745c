import type { Rgba, Texel } from "./texel.ts";

/** From the floor of a wood to a sunny meadow. Open country uses the last three. */
export const GRASS_TONES: readonly Rgba[] = [0x4f8c48ff, 0x5b9949ff, 0x68a54bff, 0x75b04fff, 0x84bb56ff];
const BLADES: readonly Rgba[] = [0x407a44ff, ...GRASS_TONES];
const SUNLIT: readonly Rgba[] = [...GRASS_TONES.slice(1), 0x9bca65ff];

const TUFTS = [
  ["l  l", "d ld", " dd "],
  [" l ", "ld ", "d d"],
  ["d  ", " d "],
  ["  l  ", "l d l", "d d d", " ddd "],
];
const TUFT_ODDS = [0.3, 0.35, 0.5, 0.12];

/** `tone` counts along GRASS_TONES and may lie between two of them. */
export function paintGrass(texel: Texel, tone: number): Rgba {
  const mottled = tone + texel.mottle(8, 8, 3) * 0.14 + texel.mottle(4, 4, 1) * 0.22 + texel.mottle(2, 2, 2) * 0.1;
  const shade = Math.min(GRASS_TONES.length - 1, Math.max(0, Math.round(mottled)));
  for (const [index, tuft] of TUFTS.entries()) {
    const mark = texel.motif(tuft, TUFT_ODDS[index], 20 + index);
    if (mark) return mark === "l" ? SUNLIT[shade] : BLADES[Math.max(0, shade - 1)];
  }
  return GRASS_TONES[shade];
}
