import { capsule, chain, finish, place, polygon, speck, sphere } from "../../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";
import { cycle, wave } from "../look.ts";
import { spiritLook } from "./spirit-look.ts";

const SHROUD = 0xf0ecff;
const HOLLOW = 0x2c2050;

/** A hungry ghost in a shroud and the tall hat of the underworld's messengers. */
export const ghost = spiritLook(
  ({ phase, haste, menace, eyesShut }, yaw) => {
    const tail = cycle<Vector>(5, (down) => [
      -down * down * (12 + haste * 12),
      down * 3.5 * wave(phase - down),
      -down * (21 - haste * 8),
    ]);
    const sleeves = bothSides((side) =>
      place(
        [
          capsule([0, 0, 0], [6, 0, 0], 2, 2.6, SHROUD),
          capsule([6, 0, 0], [7.5 + wave(phase + side / 4), 0, -5], 2.4, 0.7, SHROUD),
        ],
        { at: [1, 5 * side, -1], yaw: side * (22 + menace * 45), pitch: -12 + menace * 70 },
      ),
    );
    const isWailing = menace > 0.35;
    const head = [
      ...finish([sphere([0, 0, 0], 6.8, SHROUD)], { bright: true }),
      capsule([-1.4, 0, 5], [-3, 0, 13], 4.2, 2.4, ([, , z]) => (z < 7 ? 0xc83c50 : 0x6a5cb0)),
      polygon(
        [
          [3, -1.3, 7],
          [3, 1.3, 7],
          [0.6, 1.3, 13],
          [0.6, -1.3, 13],
        ],
        0xffe070,
      ),
      ...bothSides((side) =>
        speck([6, 2.9 * side, 0.4], isWailing && !eyesShut ? 0xe02848 : HOLLOW, 2, eyesShut ? 1 : 3),
      ),
      speck([6, 0, -3], HOLLOW, isWailing ? 3 : 2, isWailing ? 3 : 1),
    ];
    return [
      ...finish([...chain(tail, 6.4, 0.8, SHROUD), ...sleeves], { soft: true, bright: true }),
      ...place(head, { at: [1, 0, 7], pitch: 6 + 10 * sinDegrees(yaw), yaw: 26 * cosDegrees(yaw) ** 3 }),
    ];
  },
  21,
  18,
);
