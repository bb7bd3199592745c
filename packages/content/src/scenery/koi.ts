import type { Color } from "../baker/color.ts";
import { capsule, finish, type Shape } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import { wave } from "../creatures/look.ts";
import type { Scenery } from "./scenery.ts";

const KOI_FRAMES = 32;

function koi(degrees: number, patch: Color): Shape[] {
  const along = (behind: number): Vector => {
    const sway = behind * behind * 0.12 * wave(degrees / 45);
    return [(38 + sway) * cosDegrees(degrees - behind * 7), (26 + sway) * sinDegrees(degrees - behind * 7), 0];
  };
  return [
    capsule(along(0), along(1), 1.8, 2.1, patch),
    capsule(along(1), along(2.4), 2, 0.7, 0xf4f0e4),
    capsule(along(2.4), along(3.1), 0.6, 1.6, patch),
  ];
}

/** Three carp that circle the spot that it is put on. */
export const KOI: Scenery = {
  name: "koi",
  sheet: "bridges",
  variants: KOI_FRAMES,
  frameMs: 260,
  footprint: [],
  model: (_, frame) =>
    finish(
      [0xf05830, 0xf8b030, 0xe03838].flatMap((patch, fish) => koi((frame * 360) / KOI_FRAMES + fish * 105, patch)),
      { glows: true, outlined: false },
    ),
};
