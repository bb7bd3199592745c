import { capsule, ellipsoid, type Pattern, speck } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { BUTT } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { coat, ears, eyes, jaw } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const RUSSET = 0xb87844;
const CREAM = 0xf4d8a0;
const UMBER = 0x6e4832;
const HOOF = { radii: [1.3, 1.1, 0.9], paint: 0x3c2c30 } as const;

/** Stripes run from nose to tail, like a melon's. */
const striped: Pattern = (_, [, right, up]) => {
  if (up < -0.25) return CREAM;
  return [UMBER, CREAM, RUSSET, CREAM, RUSSET][Math.floor(Math.atan2(Math.abs(right), up) * 2.6 + 0.3)] ?? RUSSET;
};

export const piglet = beastLook(
  {
    height: 8.5,
    girth: 4.6,
    trunk: [capsule([-4, 0, 0], [2, 0, 0.3], 4.6, 4.9, striped)],
    forelegs: { root: [3, 2.4, -1.8], radii: [2.1, 1.4, 1], paint: RUSSET, sock: UMBER, foot: HOOF },
    hindLegs: { root: [-4.8, 2.3, -1.5], radii: [2.5, 1.5, 1], paint: RUSSET, sock: UMBER, foot: HOOF },
    neck: { root: [3, 0, 0.6], length: 4, rise: 12, radii: [4, 3.4], paint: RUSSET },
    head: (pose) => [
      capsule([0.4, 0, 0], [4.4, 0, -1.2], 3.9, 1.9, coat(0xd09860, CREAM, RUSSET)),
      ellipsoid([6, 0, -1.2], [1.1, 2, 1.8], 0xf4a8a0),
      ...bothSides((side) => speck([7, 0.9 * side, -1], UMBER)),
      ...jaw(pose, [1.2, 0, -2.4], 3, 1.3, CREAM),
      ...eyes(pose, [2.8, 2.4, 1.4]),
      ...ears(pose, { root: [-0.4, 2.5, 2.5], radii: [1, 1.7, 2.2], splay: 38, outer: UMBER, inner: 0xf4a8a0 }),
    ],
    tail: { root: [-8.2, 0, 1.5], shapes: [capsule([0, 0, 0], [-2.2, 0, 2], 0.8, 0.7, UMBER)] },
  },
  { walk: amble(12), run: gallop(28), assault: BUTT, grazing: { neck: -42, nod: -26, pitch: -7, lift: -0.06 } },
);
