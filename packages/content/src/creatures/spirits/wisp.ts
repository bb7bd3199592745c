import type { Color } from "../../baker/color.ts";
import { chain, finish, place, type Shape, speck, sphere } from "../../baker/shapes.ts";
import { cosDegrees, GROUND_SQUASH, HEIGHT_SQUASH, scaled, sinDegrees, type Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";
import { cycle, wave } from "../look.ts";
import { spiritLook } from "./spirit-look.ts";

const HEART = 0xffffff;
/** Each is smaller and nearer the camera than the last, which is how a flame looks from any side. */
const LAYERS: [color: Color, scale: number][] = [
  [0x3878ff, 1],
  [0x70ecff, 0.82],
  [HEART, 0.56],
];

function towardCamera(distance: number): Vector {
  return scaled([0, HEIGHT_SQUASH, GROUND_SQUASH], distance);
}

function flame(phase: number, drift: number, color: Color): Shape[] {
  const tongue = (side: number, length: number): Vector[] =>
    cycle(5, (up) => [side * (3.5 + up * 4) + up * 3.4 * wave(phase - up + side * 0.3) + drift * up, 0, up * length]);
  return [
    sphere([0, 0, 0], 7.4, color),
    ...chain(tongue(0, 25), 7, 0.6, color),
    ...bothSides((side) => chain(tongue(side, 15 + 3 * wave(phase + side / 4)), 3.6, 0.6, color)),
  ];
}

export const wisp = spiritLook(
  ({ phase, haste, eyesShut }, yaw) => {
    const heading = cosDegrees(yaw);
    const layers = LAYERS.flatMap(([color, scale], index) =>
      place(flame(phase, -8 * haste * heading, color), { scale, at: towardCamera(index * 4) }),
    );
    const eyes = bothSides((side) =>
      speck([2 * side + 1.2 * heading, 0, 0], 0x142c68, eyesShut ? 2 : 1, eyesShut ? 1 : 3),
    );
    const motes = cycle(3, (turn) =>
      sphere([11 * wave(turn + phase / 3), 11 * wave(turn + phase / 3 + 0.25), 3], 1, HEART),
    );
    const face = sinDegrees(yaw) > -0.1 ? place(eyes, { at: towardCamera(11.5) }) : [];
    return place(finish([...layers, ...motes, ...face], { glows: true, outlined: false }), { yaw: -yaw });
  },
  14,
  12,
);
