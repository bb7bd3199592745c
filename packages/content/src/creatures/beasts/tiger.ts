import { capsule, chain, ellipsoid, finish, type Pattern, speck, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { POUNCE } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { ears, eyes, jaw } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const ORANGE = 0xf2922e;
const STRIPE = 0x35222c;
const WHITE = 0xfdf3e0;
const PAW = { radii: [4.2, 3.2, 2.2], paint: WHITE } as const;

/** True on bars `width` pixels wide, one in every `period`. */
function barred(along: number, period: number, width: number): boolean {
  return Math.abs(along - period * Math.round(along / period)) < width / 2;
}

/** Each stripe is broad at the spine and comes to a point on the flank. */
const hide: Pattern = ([x, y, z], [, , up]) => {
  if (barred(x + Math.sin(z * 0.55 + Math.abs(y) * 0.4) * 0.9, 5.6, 1.25 + up * 1.2)) return STRIPE;
  return up < -0.35 ? WHITE : ORANGE;
};
const chest: Pattern = (point, normal) => (normal[0] - normal[2] > 0.75 ? WHITE : hide(point, normal));
const limb: Pattern = ([x, , z]) => (z < -2 && barred(z + x * 0.3, 4.8, 1.4) ? STRIPE : ORANGE);
const rings: Pattern = ([x, y, z]) => (barred(y > 8 ? z : x - y, 5.5, 2.4) ? STRIPE : ORANGE);

const face: Pattern = ([x, y, z]) => {
  if (x < 3.5 && Math.abs(y) > 5.4 && barred(z - x * 0.4, 3.4, 1.2)) return STRIPE;
  return z < -1.2 ? WHITE : ORANGE;
};

export const tiger = beastLook(
  {
    height: 22,
    girth: 8.5,
    trunk: [capsule([-14, 0, 0.5], [-5, 0, 0], 7.6, 7.2, hide), capsule([-5, 0, 0], [9, 0, 0.5], 7.2, 9.4, chest)],
    forelegs: { root: [11, 5.6, -1], radii: [5.4, 3.6, 2.8], paint: limb, foot: PAW },
    hindLegs: { root: [-14.5, 4.8, -1], radii: [6.4, 3.9, 2.5], paint: limb, foot: PAW },
    neck: { root: [13, 0, 2], length: 9, rise: 34, radii: [7.6, 6], paint: chest },
    head: (pose) => [
      ...finish(
        [
          ellipsoid([1, 0, 0.5], [7.2, 7.8, 6.8], face),
          capsule([5, 0, 1], [8.6, 0, -0.4], 2.6, 1.9, ORANGE),
          ...bothSides((side) => [
            sphere([7.6, 1.9 * side, -2], 2.6, WHITE),
            capsule([0.5, 5.5 * side, -2], [-1.5, 10.2 * side, -2.4], 3.2, 0.6, WHITE),
            capsule([1, 4.5 * side, -3.5], [-0.5, 8 * side, -6.4], 2.8, 0.6, WHITE),
          ]),
        ],
        { bright: true },
      ),
      ellipsoid([10.2, 0, -0.3], [0.9, 1.6, 1], 0xb84a54),
      ...jaw(pose, [3, 0, -4.2], 5.6, 2.8, WHITE),
      // The brow carries 王, "king", as painted tigers do.
      speck([5.3, 0, 5.9], STRIPE, 2, 5),
      ...[
        [6.5, 4.6],
        [5.3, 5.9],
        [3.8, 6.8],
      ].map(([x, z]) => speck([x, 0, z], STRIPE, 4, 1)),
      ...bothSides((side) => speck([6.7, 4.2 * side, 2], WHITE, 4, 3)),
      ...eyes(pose, [7.3, 3.9, 1.8], 0xffc020),
      ...ears(pose, { root: [-1, 5, 5], radii: [1.6, 2.5, 2.6], splay: 28, outer: STRIPE, inner: WHITE }),
    ],
    tail: {
      root: [-20.5, 0, 3],
      shapes: finish(
        chain(
          [
            [0, 0, 0],
            [-4, 0, -5],
            [-8, 2, -9],
            [-12, 6, -9],
            [-15, 9, -5],
            [-15, 9, 0],
          ],
          2,
          1.8,
          rings,
        ),
        { soft: true },
      ),
    },
  },
  { walk: amble(34), run: gallop(76), assault: POUNCE },
);
