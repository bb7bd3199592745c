import { capsule, chain, ellipsoid, finish, type Pattern, place, speck, sphere } from "../../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../../baker/space.ts";
import { bothSides } from "../limbs.ts";
import { cycle, wave } from "../look.ts";
import { spiritLook } from "./spirit-look.ts";

const SHROUD = 0xf0ecff;
const HAIR = 0x442890;
const HOLLOW = 0x1c1040;
const SASH = 0x9878e8;

const parting: Pattern = ([x, y, z]) => (x < 2.6 || z > 5.2 - Math.abs(y) * 0.6 ? HAIR : undefined);
const robe: Pattern = ([x, y, z]) =>
  Math.abs(z + 6) < 1 || (x > 0 && z > -6 && Math.abs(z + 2 + y) < 1) ? SASH : SHROUD;

/** Loose hair, trailing sleeves, and a shroud that thins to nothing. */
export const ghost = spiritLook(
  ({ phase, haste, menace, eyesShut }, yaw) => {
    const trailing = (side: number, length: number, drift: number): Vector[] =>
      cycle(5, (down) => [
        -down * down * (drift + haste * 12),
        side * (1 + down) + down * 3 * wave(phase - down),
        -down * (length - haste * 7),
      ]);
    const sleeves = bothSides((side) =>
      place(
        [
          capsule([0, 0, 0], [7, 0, 0], 1.8, 2.2, SHROUD),
          capsule([7, 0, 0], [7.5 + wave(phase + side / 4), 0, -7], 2.2, 0.6, SHROUD),
        ],
        { at: [1, 4.2 * side, -1], yaw: side * (28 + menace * 40), pitch: -8 + menace * 66 },
      ),
    );
    const isWailing = menace > 0.35;
    const head = [
      ...finish([sphere([0, 0, 0], 6.8, 0xf4f0ff)], { bright: true }),
      ellipsoid([-0.3, 0, 0.4], [7.5, 7.5, 7.4], parting),
      ...[-1, 0, 1].flatMap((lock) =>
        place(chain(trailing(lock * 4, 18, 7), 3.6, 0.8, HAIR), { at: [-4.5 + Math.abs(lock) * 1.5, 0, 0] }),
      ),
      ...bothSides((side) =>
        speck([6.2, 2.5 * side, 0], isWailing && !eyesShut ? 0xff2040 : HOLLOW, 2, eyesShut ? 1 : 3),
      ),
      ...(isWailing ? [speck([5.8, 0, -3.6], HOLLOW, 2, 3)] : []),
    ];
    return [
      ...finish(
        [
          capsule([0, 0, -1], [-1, 0, -10], 3.6, 6.4, robe),
          ...place(chain(trailing(0, 14, 18), 6.2, 0.8, SHROUD), { at: [-1, 0, -10] }),
          ...sleeves,
        ],
        { bright: true },
      ),
      ...place(head, { at: [1, 0, 8], pitch: 8 + 10 * sinDegrees(yaw), yaw: 32 * cosDegrees(yaw) ** 3 }),
    ];
  },
  26,
  18,
);
