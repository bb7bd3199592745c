import { CLEAR, type Rgba, type Texel } from "./texel.ts";

/** Small flat things that lie within one tile, over any terrain. */
export interface Decal {
  name: string;
  paint(texel: Texel): Rgba;
}

export const DECAL_VARIANTS = 6;

const STEM: Record<string, Rgba> = { g: 0x3f8044ff, l: 0x9bca65ff };

function strewn(name: string, drawings: readonly string[][], colours: Record<string, Rgba>): Decal {
  return {
    name,
    paint(texel): Rgba {
      for (const [index, drawing] of drawings.entries()) {
        const mark = texel.motif(drawing, index === 0 ? 1 : 0.7, 80 + index + name.length * 9);
        if (mark) return colours[mark];
      }
      return CLEAR;
    },
  };
}

function flowers(name: string, petal: Rgba, heart: Rgba): Decal {
  const large = [" pp  ", "phhp ", "phhp ", " ppg ", "g gg ", " gg  "];
  const small = [" p ", "php", "gpg", " g "];
  return strewn(name, [large, small, small, ["pp", "pp", "gg"]], { ...STEM, p: petal, h: heart });
}

export const DAISIES = flowers("daisies", 0xfaf6e8ff, 0xf2c23cff);
export const BUTTERCUPS = flowers("buttercups", 0xf8dc50ff, 0xe08e2cff);
export const POPPIES = flowers("poppies", 0xe8564aff, 0xfadc78ff);
export const ASTERS = flowers("asters", 0xb4a0f0ff, 0xfaf0b4ff);

const FALLEN = [["aa", "ab"], ["a ", "ab"], ["aab", " b "], ["ab"], ["b"], ["ba"]];
export const PETALS = strewn("petals", FALLEN, { a: 0xfcd2dcff, b: 0xf0a2c0ff });
export const FALLEN_LEAVES = strewn("fallen leaves", FALLEN, { a: 0xeca43cff, b: 0xcc6034ff });

export const LONG_GRASS = strewn(
  "long grass",
  [
    ["   l   ", " l g  l", " g g lg", "lg glg ", " ggggg ", "  ggg  "],
    ["l  l ", "g lg ", "g g g", " ggg "],
  ],
  STEM,
);

export const PEBBLES = strewn(
  "pebbles",
  [
    [" llm ", "lmmmd", "mmmdd", " ddd "],
    ["lm", "dd"],
    ["lmm", "mdd"],
  ],
  { l: 0xc0baaeff, m: 0xa29ea0ff, d: 0x67667aff },
);

export const MUSHROOMS = strewn(
  "mushrooms",
  [
    [" rwr ", "rrrrw", "ddddd", "  w  ", " gwg "],
    ["rrr", "dwd", " w "],
  ],
  { ...STEM, r: 0xd85a40ff, d: 0x94402fff, w: 0xf4e8ccff },
);

export const BONES = strewn(
  "bones",
  [
    ["w    w", "wwwwww", "wddddw", "d    d"],
    [" w w w", "wwwwww", "dwdwdw", " d d d"],
  ],
  { w: 0xf0e8d4ff, d: 0x8c8478ff },
);

const PAD = ["  lllg   ", " llgggg  ", "llggg  gg", "lgggggggd", " dggggdd ", "  sddds  "];
const PAD_COLOURS = { l: 0x8ccc68ff, g: 0x56a652ff, d: 0x347c50ff, s: 0x3c88a8ff };
export const LILY_PADS = strewn("lily pads", [PAD, [" lgg ", "lgg g", " ddd "]], PAD_COLOURS);
export const LOTUS = strewn(
  "lotus",
  [["    w    ", "  w pw w ", " wpwywpw ", " lrpprpg ", "llgrrrggg", "lgggggggd", " dggggdd ", "  sddds  "], PAD],
  { ...PAD_COLOURS, w: 0xfde4ecff, p: 0xf4a0c0ff, r: 0xd86c9cff, y: 0xf8dc50ff },
);
