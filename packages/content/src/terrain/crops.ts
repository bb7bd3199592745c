import { LIP, type Terrain } from "./terrain.ts";
import { CLEAR, type Rgba, type Texel } from "./texel.ts";

/** A plot inside a low earth bank. */
function plot(name: string, paintInside: (texel: Texel, depth: number) => Rgba): Terrain {
  return {
    name,
    variants: 6,
    paint(texel, border): Rgba {
      const depth = border.depth + texel.mottle(4, 4, 61) * 0.9;
      if (depth < -3.6) return CLEAR;
      if (depth < -2.5) return LIP;
      if (depth < 0) return 0xb99a66ff;
      return depth < 1 + Math.max(0, border.north) * 1.5 ? 0x7a6444ff : paintInside(texel, depth);
    },
  };
}

/** The character of a plant drawn in staggered rows. */
function planted(texel: Texel, plant: readonly string[]): string {
  return plant[texel.y % 8]?.[(texel.x + (texel.y < 8 ? 0 : 4)) % 8] ?? " ";
}

const SEEDLING = ["   l   ", " l g l ", " g g g ", "  ggg  ", "  sds  ", "   s   "];
const CABBAGE = ["  ggg  ", " gllgg ", " glggd ", " dggdd ", "  ddds ", "  sss  "];
const LEAF: Record<string, Rgba> = { l: 0xb4dc6eff, g: 0x62ac48ff, d: 0x3c7c42ff };

export const PADDY = plot("paddy", (texel, depth) => {
  const mark = depth > 3 ? planted(texel, SEEDLING) : " ";
  if (mark === "s") return 0x62a094ff;
  return LEAF[mark] ?? (texel.mottle(8, 2, 62) > 0.45 ? 0x9ed0c0ff : 0x82bcacff);
});

export const CABBAGES = plot("cabbages", (texel, depth) => {
  const mark = depth > 3 ? planted(texel, CABBAGE) : " ";
  return LEAF[mark] ?? (mark === "s" || texel.y % 8 === 6 ? 0x7a6444ff : 0x967650ff);
});

export const RAPESEED = plot("rapeseed", (texel) => {
  const bloom = texel.mottle(2, 2, 63) + [0.5, 0.7, 0.6, 0.4, 0.3, 0, -0.5, -0.6][texel.y % 8];
  if (bloom > 0.75) return 0xfbe970ff;
  if (bloom > 0.15) return 0xecce40ff;
  return bloom > -0.35 ? 0xa9b63eff : 0x6c983eff;
});
