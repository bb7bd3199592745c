import type { Color } from "../baker/color.ts";
import { capsule, chain, ellipsoid, finish, type Pattern, type Shape, sphere } from "../baker/shapes.ts";
import { add, between, cosDegrees, dot, sinDegrees, unit, type Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { BARK } from "./materials.ts";

/** From the deepest shade to the sunlit tips. */
export type Leaves = readonly [Color, Color, Color, Color, Color];

export const GREEN: Leaves = [0x245244, 0x2f7246, 0x459448, 0x6cb650, 0xa4d668];
export const FRESH: Leaves = [0x33623e, 0x4c8840, 0x70aa44, 0x9cc850, 0xd0e478];
export const PINK: Leaves = [0xa04c84, 0xd06c9c, 0xf098b8, 0xfcc0d0, 0xfee8ea];
export const SCARLET: Leaves = [0x74283c, 0xa83638, 0xd85436, 0xf0843c, 0xfcb858];
export const AMBER: Leaves = [0x904830, 0xc8702c, 0xeca034, 0xf8c848, 0xfce888];
export const EVERGREEN: Leaves = [0x1c4042, 0x235a4a, 0x307652, 0x4c965a, 0x80b868];

const TOWARDS_SUN = unit([-0.55, 0.15, 0.8]);

/** Lights a leaf cluster mostly by where it sits on its bough, so that a crown reads as a few masses. */
function leafLight(leaves: Leaves, boughLight: number): Pattern {
  return (_, normal) => {
    const light = boughLight + dot(normal, TOWARDS_SUN) * 1.15;
    return leaves[Math.max(0, Math.min(4, Math.floor(light)))];
  };
}

/** A rounded mass of leaf clusters. `brightness` shifts it along the five tones. */
export function bough(dice: Dice, centre: Vector, radii: Vector, leaves: Leaves, brightness = 0): Shape[] {
  const shapes = [ellipsoid(centre, radii, leaves[1])];
  const count = Math.round(radii[0] * (radii[0] + radii[2]) * 0.42);
  for (let index = 0; index < count; index++) {
    const up = 1 - (1.8 * (index + 0.5)) / count;
    const ring = Math.sqrt(1 - up * up);
    const angle = index * 137.5 + dice.between(-12, 12);
    const outward: Vector = [ring * cosDegrees(angle), ring * sinDegrees(angle), up];
    const at = add(centre, [outward[0] * radii[0], outward[1] * radii[1], up * radii[2]], dice.between(0.92, 1.1));
    const light = 1.45 + brightness + dot(outward, TOWARDS_SUN) * 1.75 + dice.between(-0.2, 0.2);
    shapes.push(sphere(at, dice.between(1.9, 3.3), leafLight(leaves, light)));
  }
  return finish(shapes, { glows: true });
}

/** A bent trunk with roots, up to `fork`, and a limb from there to each of `tips`. */
export function trunk(dice: Dice, radius: number, fork: Vector, tips: readonly Vector[]): Shape[] {
  const knee = add(between([0, 0, 0], fork, 0.5), [dice.between(-2.5, 2.5), 0, 0]);
  const roots = [15, 100, 170].map((angle) =>
    capsule([0, 0, 5], [cosDegrees(angle) * (radius + 3), sinDegrees(angle) * (radius + 2), 0], radius * 0.7, 1, BARK),
  );
  const limbs = tips.flatMap((tip) =>
    chain([fork, add(between(fork, tip, 0.55), [0, 0, -3]), tip], radius * 0.62, 1, BARK),
  );
  return finish([...chain([[0, 0, 2], knee, fork], radius, radius * 0.72, BARK), ...roots, ...limbs], { soft: true });
}
