import { type Color, mix } from "../../baker/color.ts";
import { finish, type Pattern, type Shape, speck, sphere } from "../../baker/shapes.ts";
import { cosDegrees, scaled, sinDegrees, type Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";

export type Expression = "calm" | "blink" | "shout" | "wince";

const HEAD_RADIUS = 7.2;
const EYE = 0x2a1a2c;
const LIP = 0xb8484c;

/** A point on the head, by degrees round from the nose and up from it. */
function onHead(around: number, up: number): Vector {
  return scaled(
    [cosDegrees(around) * cosDegrees(up), sinDegrees(around) * cosDegrees(up), sinDegrees(up)],
    HEAD_RADIUS,
  );
}

export function face(skin: Color, hair: Color, expression: Expression): Shape[] {
  // A parted fringe in front, falling past the ears to the nape.
  const hairline: Pattern = ([x, y, z]) => (z > Math.min(4.2 - Math.abs(y) * 0.4, x * 2.4 - 0.5) ? hair : undefined);
  const isOpen = expression === "calm" || expression === "shout";
  const isLoud = expression === "shout" || expression === "wince";
  return [
    ...finish([sphere([0, 0, 0], HEAD_RADIUS, skin)], { bright: true }),
    sphere([-0.3, 0, 0.3], HEAD_RADIUS + 0.6, hairline),
    ...bothSides((side) => [
      isOpen ? speck(onHead(25 * side, 0), EYE, 1, 3) : speck(onHead(27 * side, -4), EYE, 2, 1),
      speck(onHead(42 * side, -17), mix(skin, 0xf0606c, 0.45), 2, 1),
    ]),
    speck(onHead(0, -25), isLoud ? LIP : mix(skin, LIP, 0.6), 2, isLoud ? 2 : 1),
  ];
}
