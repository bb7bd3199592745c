import type { Color } from "../../baker/color.ts";
import { capsule, ellipsoid, finish, type Pattern, place, type Shape, speck } from "../../baker/shapes.ts";
import type { Stance, Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";
import type { BeastPose } from "./rig.ts";

export const DARK = 0x241826;
export const IVORY = 0xfff8e6;
const MOUTH = 0xb83a4a;

/** Fur that is paler underneath and, if `back` is given, darker along the spine. */
export function coat(flank: Color, belly: Color, back = flank): Pattern {
  return (_, [, , up]) => {
    if (up < -0.3) return belly;
    return up > 0.8 ? back : flank;
  };
}

/** The right eye is at `[x, y, z]`. An `iris` gives a hunter its glare. */
export function eyes({ eyesShut }: BeastPose, [x, y, z]: Vector, iris?: Color): Shape[] {
  return bothSides((side) => {
    const centre: Vector = [x, y * side, z];
    if (eyesShut) return speck(centre, DARK, 2, 1);
    if (iris === undefined) return speck(centre, DARK, 1, 2);
    return [speck(centre, DARK, 2, 2), speck([x, y * side, z - 0.5], iris)];
  });
}

interface Ear {
  /** The right ear's base. */
  root: Vector;
  radii: Vector;
  /** Degrees away from upright. */
  splay: number;
  outer: Color;
  inner: Color;
}

export function ears({ earsBack }: BeastPose, { root: [x, y, z], radii, splay, outer, inner }: Ear): Shape[] {
  return bothSides((side) => {
    const lining: Pattern = (point, [forward, right]) => {
      const isInside = forward * 0.8 + right * side * 0.6 > 0.85 && point[2] < radii[2] * 1.45;
      return isInside ? inner : outer;
    };
    const stance: Stance = { at: [x, y * side, z], roll: splay * side, pitch: 8 + earsBack * 55 };
    return place([ellipsoid([0, 0, radii[2] * 0.8], radii, lining)], stance);
  });
}

/** A lower jaw that drops from its hinge, baring fangs. */
export function jaw({ jaw: open }: BeastPose, hinge: Vector, length: number, radius: number, color: Color): Shape[] {
  const paint: Pattern = (_, [, , up]) => (open > 0.2 && up > 0.45 ? MOUTH : color);
  const bone = finish([capsule([0, 0, 0], [length, 0, 0], radius, radius * 0.65, paint)], { bright: true });
  const fangs = open > 0.2 ? bothSides((side) => speck([length, side * radius * 0.6, radius], IVORY, 1, 2)) : [];
  return place([...bone, ...fangs], { at: hinge, pitch: -48 * open });
}
