import { chain, finish, place, speck, sphere } from "../../baker/shapes.ts";
import type { Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";
import { cycle, wave } from "../look.ts";
import { spiritLook } from "./spirit-look.ts";

const FLAME = 0x58dcff;
const HEART = 0xffffff;

export const wisp = spiritLook(
  ({ phase, haste, eyesShut }) => {
    const tongue = (side: number, length: number): Vector[] =>
      cycle(5, (up) => [
        -1.5 - up * 3 + up * 2.6 * wave(phase - up + side * 0.3),
        side * (2.6 + up * 2) + up * 2 * wave(phase - up + 0.25),
        up * length,
      ]);
    const flames = [
      ...chain(tongue(0, 18), 5.6, 0.5, FLAME),
      ...bothSides((side) => chain(tongue(side, 11), 3.2, 0.5, FLAME)),
    ];
    const motes = cycle(3, (turn) =>
      sphere([10 * wave(turn + phase / 3), 10 * wave(turn + phase / 3 + 0.25), 2], 1, HEART),
    );
    return [
      ...finish(
        [
          ...place(flames, { pitch: haste * 55, at: [-0.5, 0, 0] }),
          sphere([0, 0, 0], 5.8, FLAME),
          sphere([1.2, 0, 1.2], 4.9, HEART),
        ],
        { glows: true },
      ),
      ...bothSides((side) => speck([5.4, 2 * side, 2.2], 0x1c4a68, eyesShut ? 2 : 1, eyesShut ? 1 : 2)),
      ...finish(motes, { glows: true, outlined: false }),
    ];
  },
  14,
  12,
);
