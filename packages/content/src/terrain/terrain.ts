import type { Rgba, Texel } from "./texel.ts";

/** Where a pixel lies relative to a terrain's border. */
interface Border {
  /** Pixels inside the terrain; negative outside it. */
  depth: number;
  /** 1 on the terrain's northern border, -1 on its southern one, 0 on its sides and far from any. */
  north: number;
}

/** A ground cover that is laid over the grass and over the terrains before it. */
export interface Terrain {
  name: string;
  /** How many different tiles fill its inside. */
  variants: number;
  frames?: number;
  collides?: boolean;
  isSlippery?: boolean;
  /** The terrain that it is meant to be laid on, if that is not grass. */
  liesOn?: string;
  /** Its border need not be smooth, so it is drawn in coarser steps, which take fewer tiles. */
  isRough?: boolean;
  /** Must be clear 8 pixels outside the border and unaffected by it 12 pixels inside. */
  paint(texel: Texel, border: Border, frame: number): Rgba;
}

/** Translucent, so that it darkens whichever ground lies beneath. */
export const LIP: Rgba = 0x1c4a3058;

/** How far to push a border in or out at this pixel to make it ragged. */
export function raggedness(texel: Texel): number {
  return texel.mottle(4, 4, 11) * 1.5 + texel.mottle(2, 2, 12) * 0.9;
}
