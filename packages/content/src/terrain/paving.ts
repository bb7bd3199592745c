import { hash } from "./noise.ts";
import type { Terrain } from "./terrain.ts";
import { CLEAR, type Rgba, TILE_PIXELS } from "./texel.ts";

const STONES: readonly Rgba[] = [0xbdb8a9ff, 0xb4b0a4ff, 0xc6c0afff, 0xadaca5ff];
const JOINT: Rgba = 0x94908aff;
const MOSS: Rgba = 0x84976aff;
const WORN_EDGE: Rgba = 0xd0cab8ff;
const COURSE_TOPS = [0, 5, 11];
/** Where each course's first joint falls; the stone before it is shared with the tile to the west. */
const FIRST_JOINTS = [1, 5, 3];

export const PAVING: Terrain = {
  name: "paving",
  variants: 12,
  paint(texel, border): Rgba {
    const [x, y] = [Math.floor(texel.x), Math.floor(texel.y)];
    const course = COURSE_TOPS.findLastIndex((top) => top <= y);
    const depth = border.depth + texel.mottle(4, 4, 41) * 1.5;
    if (depth < -1) return CLEAR;
    if (depth < 0.4) return border.north < -0.3 ? 0x77746fff : JOINT;
    const first = FIRST_JOINTS[course];
    const second = first + 6 + Math.floor(hash(course, texel.variant, 42) * 4);
    if (y === COURSE_TOPS[course] || x === first || x === second) {
      return texel.mottle(TILE_PIXELS / 2, 4, 43) > 0.45 ? MOSS : JOINT;
    }
    if (y === COURSE_TOPS[course] + 1 && texel.grain(44) < 0.6) return WORN_EDGE;
    const isShared = x < first || x > second;
    return STONES[isShared ? course % 2 : Math.floor(hash(course, texel.variant, 45) * STONES.length)];
  },
};
