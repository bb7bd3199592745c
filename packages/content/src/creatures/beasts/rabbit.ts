import { capsule, finish, speck, sphere } from "../../baker/shapes.ts";
import { POUNCE } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { ears, eyes, IVORY } from "./features.ts";
import { hop } from "./gaits.ts";

const FUR = 0xfaf0de;
const PINK = 0xf29aa6;

export const rabbit = beastLook(
  {
    height: 5.5,
    girth: 4,
    trunk: [capsule([-2, 0, 0], [2.5, 0, 0.3], 4.8, 3.4, FUR)],
    forelegs: {
      root: [3.2, 1.7, -1],
      radii: [1.6, 1.1, 1],
      paint: FUR,
      foot: { radii: [1.5, 1.1, 0.9], paint: IVORY },
    },
    hindLegs: {
      root: [-2.5, 2.7, -1.3],
      radii: [3.1, 2, 1.1],
      paint: FUR,
      foot: { radii: [2.8, 1.2, 1], paint: IVORY },
    },
    neck: { root: [2.8, 0, 0.8], length: 4.8, rise: 56, radii: [2.8, 2.6], paint: FUR },
    head: (pose) => [
      ...finish(
        [
          capsule([0, 0, 0], [2.2, 0, -0.7], 3.7, 2.5, FUR),
          ...ears(pose, { root: [-1.2, 1.6, 2.6], radii: [1.5, 1.4, 4.8], splay: 14, outer: FUR, inner: PINK }),
        ],
        { bright: true },
      ),
      ...eyes(pose, [2.1, 2.5, 1.2]),
      speck([4.6, 0, 0], 0xe06a80),
    ],
    tail: { root: [-6.2, 0, 0.8], shapes: finish([sphere([-1, 0, 0.5], 2.1, 0xffffff)], { bright: true }) },
  },
  { walk: hop(16, 0.55), run: hop(32, 1), assault: POUNCE, grazing: { neck: -55, nod: -22, pitch: -10 } },
);
