import type { Color } from "../../baker/color.ts";
import { chain, ellipsoid, type Paint, type Pattern, place, polygon, type Shape, sphere } from "../../baker/shapes.ts";
import { add, cosDegrees, sinDegrees, type Vector } from "../../baker/space.ts";

export const BLACK_HAIR = 0x3a3450;
export const GOLD = 0xf4c84a;
export const RED = 0xd8403a;
export const WHITE = 0xf6f0e0;
export const STRAW = 0xe2bc68;

/** Something that hangs from `root` and streams out behind a runner. */
export function streamer(
  root: Vector,
  length: number,
  radii: [number, number],
  flutter: number,
  paint: Paint,
): Shape[] {
  const swung = (degrees: number): Vector => [-sinDegrees(degrees), 0, -cosDegrees(degrees)];
  const middle = add(root, swung(38 + 50 * flutter), length / 2);
  return chain([root, middle, add(middle, swung(4 + 75 * flutter), length / 2)], ...radii, paint);
}

/** A cone open at the bottom, from `fromDegrees` round to the same angle on the other side (0 is the front). */
export function cone(tip: Vector, radius: number, drop: number, fromDegrees: number, paint: Paint): Shape[] {
  const facets = 12;
  const rim = (index: number): Vector => {
    const degrees = fromDegrees + ((360 - 2 * fromDegrees) * index) / facets;
    return add(tip, [radius * cosDegrees(degrees), radius * sinDegrees(degrees), -drop]);
  };
  return Array.from({ length: facets }, (_, index) => polygon([tip, rim(index), rim(index + 1)], paint));
}

export function headband(color: Color): Shape {
  return sphere([-0.2, 0, 0.3], 8.1, ([x, , z]) => (Math.abs(z - 3 - x * 0.18) < 1 ? color : undefined));
}

export function cape(color: Color, hem: Color, flutter: number): Shape[] {
  const cloth: Pattern = ([, , z]) => (z < -15.4 ? hem : color);
  return [
    ellipsoid([-0.5, 0, 8.2], [4.6, 6, 2], color),
    ...place(cone([0, 0, 0], 8.5, 17, 100, cloth), { at: [-1.8, 0, 11], pitch: -4 - 36 * flutter }),
  ];
}
