import { box, capsule, ellipsoid, finish, type Pattern, place, polygon, speck, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { BLACK_HAIR, cape, cone, GOLD, headband, RED, STRAW, streamer, WHITE } from "./garments.ts";
import type { Outfit } from "./rig.ts";

const soldier: Outfit = {
  skin: 0xffd2a6,
  hair: BLACK_HAIR,
  tunic: RED,
  trim: WHITE,
  sash: GOLD,
  thighs: 0x3c4468,
  skirtLength: 4.5,
  headwear: (flutter) => [
    sphere([-2, 0, 9.6], 2.9, BLACK_HAIR),
    ellipsoid([-1.6, 0, 7.9], [2.7, 2.7, 1], GOLD),
    headband(RED),
    ...bothSides((side) => streamer([-7.6, side, 2], 8 + side, [1.1, 0.8], flutter, RED)),
  ],
  gear: () => bothSides((side) => ellipsoid([0, 5.2 * side, 8], [2.8, 2.8, 1.7], 0x9aa4b8)),
};

const weave: Pattern = ([x, y]) => (Math.abs(Math.hypot(x, y) - 7.5) < 0.6 ? 0xb88a44 : STRAW);

const farmer: Outfit = {
  skin: 0xf2bc8a,
  hair: BLACK_HAIR,
  tunic: 0x3f7fcc,
  trim: WHITE,
  sash: 0xe8d8a8,
  thighs: 0x6a5440,
  skirtLength: 3.5,
  headwear: () => place(cone([0, 0, 7], 11.5, 7, 0, weave), { at: [-1, 0, 4.6], pitch: 6 }),
  gear: () => [
    capsule([-6, 0, 1], [-6.6, 0, 5], 3, 3.8, ([, , z]) => (z > 6.4 ? 0x6cb04c : Math.floor(z) % 2 ? STRAW : 0xb88a44)),
  ],
};

const maiden: Outfit = {
  skin: 0xffdcba,
  hair: 0x5c3844,
  tunic: 0xf48cac,
  trim: WHITE,
  sash: 0x3aa890,
  thighs: 0xf48cac,
  skirtLength: 8,
  headwear: (flutter) =>
    bothSides((side) => [
      sphere([-1.2, 6.2 * side, 6.4], 3.2, 0x5c3844),
      sphere([1.6, 6.2 * side, 5.6], 1.6, GOLD),
      ...streamer([-2, 8 * side, 4], 7, [0.9, 0.8], flutter, RED),
    ]),
  gear: (flutter) =>
    bothSides((side) => [
      sphere([-4.6, 1.8 * side, 1], 1.8, 0x3aa890),
      ...streamer([-4.8, side * 1.5, 0], 7, [1, 1], flutter, 0x3aa890),
    ]),
};

const scholar: Outfit = {
  skin: 0xffd8b0,
  hair: BLACK_HAIR,
  tunic: 0xeef0e4,
  trim: 0x2c8c98,
  sash: 0x2c8c98,
  thighs: 0xeef0e4,
  skirtLength: 8.5,
  headwear: (flutter) => [
    headband(0x2c8c98),
    ...box([-5, -4, 4], [2.5, 4, 10], 0x2a5a78),
    ...bothSides((side) =>
      polygon(
        [
          [-1.2, -4.6, 12],
          [-1.2, 4.6, 12],
          [-1.2 + side * 5.2, 4.6, 9.6],
          [-1.2 + side * 5.2, -4.6, 9.6],
        ],
        0x38749a,
      ),
    ),
    speck([7, 0, 4.3], 0xc8ffd8, 2, 2),
    ...bothSides((side) => streamer([-6.5, 3 * side, 6], 13, [0.9, 1.1], flutter, 0x2a5a78)),
  ],
  gear: () => [capsule([-5, -4, 0], [-5, 4.5, 8], 1.7, 1.7, ([, y]) => (Math.abs(y) < 1 ? RED : 0xc89858))],
};

const swordswoman: Outfit = {
  skin: 0xf8cca4,
  hair: 0x38365c,
  tunic: 0x8a58c8,
  trim: GOLD,
  sash: WHITE,
  thighs: 0x38304c,
  skirtLength: 5,
  headwear: (flutter) => [
    sphere([-3.6, 0, 7.6], 1.9, GOLD),
    capsule([-4.4, 0, 9], [-7.5, 0, 9], 2, 2.6, 0x38365c),
    ...streamer([-7.8, 0, 8.6], 14, [2.8, 1], flutter, 0x38365c),
    ...bothSides((side) => capsule([2, 6.6 * side, 1], [2, 6.2 * side, -6], 1.3, 0.6, 0x38365c)),
  ],
  gear: (flutter) => cape(0x5c3c9c, GOLD, flutter),
};

const elder: Outfit = {
  skin: 0xecb484,
  hair: 0xe4e2e8,
  tunic: 0xe89c2c,
  trim: 0x7a4428,
  sash: 0x7a4428,
  thighs: 0x5a4a48,
  skirtLength: 6,
  headwear: (flutter) => [
    sphere([-2.6, 0, 8.8], 2.6, 0xe4e2e8),
    capsule([-2.6, -5, 9], [-2.6, 5, 9.6], 0.6, 0.6, 0x7a4428),
    ...finish([capsule([4.6, 0, -5.4], [6 - flutter * 2, 0, -11.5], 2.6, 0.7, WHITE)], { bright: true }),
    ...bothSides((side) => speck([6.3, 3.2 * side, 2.3], 0xffffff, 3, 1)),
  ],
  gear: () => [
    sphere([-6.4, 0, 1.5], 3.6, 0xc8582c),
    sphere([-6.2, 0, 6.2], 2.4, 0xc8582c),
    ellipsoid([-6.3, 0, 4.4], [2.5, 2.5, 0.8], GOLD),
  ],
};

export const OUTFITS = { soldier, farmer, maiden, scholar, swordswoman, elder };
