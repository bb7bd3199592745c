import { capsule, ellipsoid, finish, type Pattern, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { POUNCE } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { coat, DARK, eyes, jaw } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const FUR = 0x8d95a8;
const SADDLE = 0x565b74;
const PALE = 0xe9e8e6;
const PAW = { radii: [2.1, 1.5, 1.2], paint: PALE } as const;

const hide = coat(FUR, PALE, SADDLE);
const ruff: Pattern = (point, normal) => (normal[0] - normal[2] > 0.7 ? PALE : hide(point, normal));
const mask: Pattern = ([, , z]) => (z < -0.2 ? PALE : 0xa4acbc);
const brush: Pattern = (point, normal) => (point[0] < -7.5 ? PALE : coat(FUR, FUR, SADDLE)(point, normal));

export const wolf = beastLook(
  {
    height: 15.5,
    girth: 4.8,
    trunk: [
      capsule([-7, 0, 0.3], [-3, 0, 0.6], 4.1, 3.7, hide),
      capsule([-3, 0, 0.6], [4.5, 0, 0], 3.7, 5.6, hide),
      capsule([7.5, 0, 0], [8.5, 0, -5.2], 3.6, 0.9, PALE),
      ...[5.5, 2.5].map((x) => capsule([x, 0, 4], [x - 4, 0, 3.6 + x * 0.65], 2.4, 0.5, SADDLE)),
    ],
    forelegs: { root: [5.5, 2.8, -1.5], radii: [2.9, 1.7, 1.2], paint: FUR, sock: PALE, foot: PAW },
    hindLegs: { root: [-7.5, 2.5, -0.8], radii: [3.6, 2.1, 1.2], paint: FUR, foot: PAW },
    neck: { root: [6, 0, 1], length: 7, rise: 42, radii: [5.2, 3.8], paint: ruff },
    head: (pose) => [
      ...finish(
        [ellipsoid([0.5, 0, 0.3], [4.3, 4.3, 3.9], mask), capsule([3, 0, -0.4], [7, 0, -0.8], 2.3, 1.5, mask)],
        { bright: true },
      ),
      ...bothSides((side) => [
        capsule([0, 2.8 * side, -1.2], [-2, 6 * side, -2.4], 2.2, 0.5, PALE),
        capsule([-0.6, 2.5 * side, 3], [-0.8 - pose.earsBack * 4, 3.4 * side, 8 - pose.earsBack * 2.5], 2, 0.5, SADDLE),
      ]),
      sphere([8.1, 0, -0.2], 1.1, DARK),
      ...jaw(pose, [2, 0, -2], 4.6, 1.6, PALE),
      ...eyes(pose, [3.4, 2.4, 1.5], 0xffd23c),
    ],
    tail: {
      root: [-10, 0, 2],
      shapes: finish(
        [capsule([0, 0, 0], [-5, 0, -3.5], 1.3, 2.8, brush), capsule([-5, 0, -3.5], [-9.5, 0, -7.5], 2.8, 0.7, brush)],
        { soft: true },
      ),
    },
  },
  { walk: amble(22), run: gallop(54), assault: POUNCE },
);
