import { capsule, chain, finish, type Pattern, speck, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { BUTT } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { coat, DARK, ears, eyes } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const FUR = 0xd08a45;
const CREAM = 0xfbedd0;
const SHIN = 0xa06838;
const ANTLER = 0xeadab4;
const HOOF = { radii: [1.3, 1.1, 1.1], paint: 0x3c2a2c } as const;

const hide = coat(FUR, CREAM, 0xb87238);
const throat: Pattern = (_, [forward, , up]) => (forward - up > 0.95 ? CREAM : FUR);
const SPOTS = [
  [-8, 2.9, 4.4],
  [-4.5, 2.4, 4.5],
  [-1, 2.5, 4.4],
  [2.5, 2.8, 4.6],
  [-6.5, 4.7, 2],
  [-2.8, 4.4, 2.2],
  [0.8, 4.6, 2.2],
];

export const deer = beastLook(
  {
    height: 18,
    girth: 5,
    trunk: [
      capsule([-6, 0, 0.3], [0, 0, 0], 5, 4.8, hide),
      capsule([0, 0, 0], [5.5, 0, 0], 4.8, 5.5, hide),
      sphere([-8.4, 0, 0.3], 3.4, CREAM),
      ...bothSides((side) => SPOTS.map(([x, y, z]) => speck([x, y * side, z], CREAM))),
    ],
    forelegs: { root: [6, 2.6, -1.5], radii: [2.8, 1.4, 0.95], paint: FUR, sock: SHIN, foot: HOOF },
    hindLegs: { root: [-7, 2.6, -1], radii: [3.7, 1.9, 0.95], paint: FUR, sock: SHIN, foot: HOOF },
    neck: { root: [7.5, 0, 1], length: 11, rise: 62, radii: [3.9, 2.4], paint: throat },
    head: (pose) => [
      ...finish([sphere([0.4, 0, 0.3], 3.8, hide), capsule([1.5, 0, -0.3], [6, 0, -1.2], 2.8, 1.6, hide)], {
        soft: true,
      }),
      sphere([7, 0, -0.7], 1.1, DARK),
      ...eyes(pose, [2.3, 2.7, 1.4]),
      ...ears(pose, { root: [-1.2, 2.6, 1.8], radii: [1.2, 1.6, 3], splay: 62, outer: FUR, inner: CREAM }),
      ...bothSides((side) =>
        finish(
          [
            ...chain(
              [
                [0, 1.4 * side, 3],
                [-1, 4 * side, 6.5],
                [-1.6, 6.4 * side, 9.5],
                [0.6, 6.6 * side, 14],
              ],
              0.95,
              0.6,
              ANTLER,
            ),
            capsule([-0.8, 3.4 * side, 5.8], [3, 4.6 * side, 8], 0.7, 0.55, ANTLER),
            capsule([-1.6, 6.4 * side, 9.5], [-5.5, 5.4 * side, 12.5], 0.7, 0.55, ANTLER),
          ],
          { bright: true },
        ),
      ),
    ],
    tail: { root: [-10.3, 0, 3], shapes: [capsule([0, 0, 0], [-2.6, 0, 0.6], 1.3, 1.6, coat(CREAM, CREAM, FUR))] },
  },
  { walk: amble(22), run: gallop(56), assault: BUTT, grazing: { neck: -112, nod: -48, pitch: -10, lift: -0.08 } },
);
