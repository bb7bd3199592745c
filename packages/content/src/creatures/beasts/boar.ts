import { capsule, chain, ellipsoid, finish, speck, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { BUTT } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { coat, ears, eyes, IVORY, jaw } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const BRISTLE = 0x8e6c56;
const MANE = 0x47302e;
const SNOUT = 0xe09a8c;
const HOOF = { radii: [1.7, 1.4, 1.1], paint: 0x2c2028 } as const;

const hide = coat(BRISTLE, 0xa07a58, 0x74584a);
const crest = [7, 4.5, 2, -0.5, -3, -5.5].map((x) => {
  const back = 8 - Math.abs(x - 3.5) * 0.26;
  return capsule([x, 0, back - 0.6], [x - 2, 0, back + 3.2 + x * 0.12], 1.9, 0.5, MANE);
});

export const boar = beastLook(
  {
    height: 13.5,
    girth: 6.8,
    trunk: [capsule([-6.5, 0, 0], [3.5, 0, 1], 5.9, 7.5, hide), ...crest],
    forelegs: { root: [5, 3.8, -2.5], radii: [3.4, 2, 1.3], paint: BRISTLE, sock: MANE, foot: HOOF },
    hindLegs: { root: [-7.5, 3.3, -2], radii: [3.9, 2.2, 1.3], paint: BRISTLE, sock: MANE, foot: HOOF },
    neck: { root: [5.5, 0, 0.6], length: 5.5, rise: 0, radii: [6.4, 5], paint: hide },
    head: (pose) => [
      capsule([0.5, 0, 0], [7.5, 0, -2], 5.2, 2.4, coat(0xa08068, 0xb89470, BRISTLE)),
      ellipsoid([9.6, 0, -2.1], [1.3, 2.6, 2.3], SNOUT),
      ...bothSides((side) => [
        speck([10.7, 1.1 * side, -1.8], MANE),
        ...finish(
          chain(
            [
              [6, 2.6 * side, -3],
              [7.4, 4.6 * side, -1.6],
              [7.2, 5 * side, 1.8],
            ],
            1.15,
            0.55,
            IVORY,
          ),
          { bright: true },
        ),
      ]),
      ...jaw(pose, [2, 0, -3.4], 5, 1.9, BRISTLE),
      ...eyes(pose, [3.7, 3.2, 1.9], 0xffd9a0),
      ...ears(pose, { root: [-0.5, 3.4, 3.4], radii: [1.3, 1.9, 2.8], splay: 34, outer: MANE, inner: 0xb87468 }),
    ],
    tail: {
      root: [-12, 0, 2],
      shapes: [
        ...chain(
          [
            [0, 0, 0],
            [-2, 0, 0],
            [-3, 0, -3],
          ],
          0.8,
          0.7,
          BRISTLE,
        ),
        sphere([-3.2, 0, -4], 1.3, MANE),
      ],
    },
  },
  { walk: amble(17), run: gallop(44), assault: BUTT, grazing: { neck: -38, nod: -26, pitch: -7, lift: -0.06 } },
);
