import { capsule, ellipsoid, finish, type Pattern, sphere } from "../../baker/shapes.ts";
import { MAUL } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { coat, DARK, ears, eyes, IVORY, jaw } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const FUR = 0x82553a;
const LEG = 0x68432f;
const TAN = 0xd6ac78;
const claws: Pattern = ([x, y]) => (x > 2.7 && Math.round(y) % 2 === 0 ? IVORY : 0x46302a);
const PAW = { radii: [4, 3.1, 1.9], paint: claws } as const;

const hide = coat(FUR, 0xa87c54, 0x946444);
/** The pale crescent of a moon bear, which shows when it stands up. */
const bib: Pattern = (point, normal) => {
  const crescent = point[0] - Math.abs(point[1]) * 0.7;
  return point[2] < -2.5 && crescent > 7.5 && crescent < 11 ? 0xf6e6c0 : hide(point, normal);
};

export const bear = beastLook(
  {
    height: 18,
    girth: 9,
    trunk: [capsule([-7, 0, 0.5], [5, 0, 0.5], 9.4, 8.8, bib), sphere([4, 0, 4.8], 6.6, hide)],
    forelegs: { root: [7.5, 5.4, -2], radii: [5, 3.7, 3], paint: FUR, sock: LEG, foot: PAW },
    hindLegs: { root: [-9, 5.2, -2], radii: [6.2, 4.2, 3], paint: FUR, sock: LEG, foot: PAW },
    neck: { root: [9, 0, 1.5], length: 8, rise: 24, radii: [7, 5.4], paint: bib },
    head: (pose) => [
      ellipsoid([1, 0, 0.5], [6, 6.5, 5.8], 0xa06c44),
      ...finish([capsule([5, 0, -0.9], [8.4, 0, -1.2], 3.1, 2.4, TAN)], { bright: true }),
      ellipsoid([10.2, 0, 0], [1.2, 1.7, 1.2], DARK),
      ...jaw(pose, [3.5, 0, -3.2], 5, 2.3, TAN),
      ...eyes(pose, [5.4, 3.1, 2.6]),
      ...ears(pose, { root: [-0.5, 4.2, 4.2], radii: [1.6, 2.3, 2.3], splay: 30, outer: LEG, inner: TAN }),
    ],
    tail: { root: [-15.5, 0, 3], shapes: [sphere([-1, 0, 0], 2.3, FUR)] },
  },
  { walk: amble(24), run: gallop(54), assault: MAUL },
);
