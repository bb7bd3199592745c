import type { Color } from "../../baker/color.ts";
import { capsule, chain, ellipsoid, finish, place, type Shape, speck, sphere } from "../../baker/shapes.ts";
import { BLACK_HAIR, cape, cone, GOLD, headband, RED, STRAW, streamer, WHITE } from "../heroes/garments.ts";
import { type Outfit, SPEAR } from "../heroes/rig.ts";
import { bothSides } from "../limbs.ts";
import { personLook } from "./person-look.ts";

const WOOD = 0x8a5c3a;
const SILVER_HAIR = 0xe4e2e8;
const IRON = 0x8c98b0;

function dressed(tunic: Color, trim: Color, sash: Color, skirtLength: number): Outfit {
  const thighs = skirtLength > 7 ? tunic : 0x54484c;
  return {
    skin: 0xf4c498,
    hair: BLACK_HAIR,
    tunic,
    trim,
    sash,
    thighs,
    skirtLength,
    headwear: () => [],
    gear: () => [],
  };
}

function beard(length: number, color: Color): Shape[] {
  const brows = bothSides((side) => speck([6.3, 3.4 * side, 2.3], color, 3, 1));
  return [...finish([capsule([4.8, 0, -5.6], [6.5, 0, -5.6 - length], 3, 0.8, color)], { bright: true }), ...brows];
}

function cap(color: Color, brimHeight: number): Shape {
  return sphere([-0.4, 0, 1], 8.2, ([x, , z]) => (z > brimHeight + x * 0.3 ? color : undefined));
}

function staff(length: number, ...head: Shape[]): Shape[] {
  return [capsule([-15, 0, 0], [length, 0, 0], 0.7, 0.9, WOOD), ...place(head, { at: [length, 0, 0] })];
}

const elder: Outfit = {
  ...dressed(0x8c3444, GOLD, GOLD, 9.5),
  hair: SILVER_HAIR,
  headwear: () => [cap(0x38304c, 3.4), sphere([-0.6, 0, 10], 1.6, RED), ...beard(10, WHITE)],
  tool: staff(15, sphere([1, 0, 0], 2.4, WOOD), sphere([-5, 2.5, 0], 2, GOLD)),
};

const shepherd: Outfit = {
  ...dressed(0x5c9c50, WHITE, 0xc8582c, 4),
  headwear: () => [cap(WHITE, 3), ...bothSides((side) => sphere([5, 2 * side, 7], 1.9, WHITE))],
  gear: () => bothSides((side) => [2, 5, 8].map((z) => sphere([-0.6, 3.2 * side, z], 3.4, 0xeee4cc))),
  tool: staff(
    22,
    ...chain(
      [
        [0, 0, 0],
        [4, 1.5, 1],
        [4, 4.5, 3],
        [0, 5.5, 3.5],
      ],
      0.9,
      0.7,
      WOOD,
    ),
  ),
};

const farmer: Outfit = {
  ...dressed(0xa87850, 0xe8d8a8, 0x5c9c50, 3),
  skin: 0xe4a874,
  headwear: () => [
    ...place(cone([0, 0, 4], 10.5, 4, 0, STRAW), { at: [-1.5, 0, 5.6], pitch: 12 }),
    ...beard(1, BLACK_HAIR),
  ],
  tool: staff(20, capsule([0, 0, 0], [-1, 4.5, 3], 1.2, 2, IRON)),
};

const innkeeper: Outfit = {
  ...dressed(0x2c8c88, WHITE, RED, 8),
  headwear: () => [
    ellipsoid([-2.4, 0, 9], [3.6, 5, 3.2], BLACK_HAIR),
    capsule([-1.6, -7.5, 8.4], [-1.6, 7.5, 10.4], 0.6, 0.6, GOLD),
    sphere([2.6, 5, 6.4], 1.9, RED),
    ...bothSides((side) => speck([2.5, 6.8 * side, -3.5], GOLD)),
  ],
  gear: () => [
    ...finish([ellipsoid([2.4, 0, -0.5], [4.6, 5, 6.5], WHITE)], { bright: true }),
    ...chain(
      [
        [4, -4, 4],
        [0, -4.6, 9],
        [-4, -4, 4],
      ],
      1.4,
      1.4,
      0xf4d8a0,
    ),
  ],
};

const hermit: Outfit = {
  ...dressed(0xb8c8d0, 0x44587c, 0x44587c, 10),
  hair: SILVER_HAIR,
  headwear: (flutter) => [
    sphere([-1.6, 0, 9.4], 2.8, SILVER_HAIR),
    capsule([-1.6, -5.5, 9.4], [-1.6, 5.5, 10], 0.7, 0.7, 0x3aa890),
    ...streamer([-6, 0, 0], 13, [3.4, 1.6], flutter, SILVER_HAIR),
    ...beard(13, WHITE),
  ],
  gear: (flutter) => cape(0x7c9468, STRAW, flutter),
  tool: staff(24, sphere([-4, 2.6, 0], 1.6, 0xe89c2c), sphere([-7.5, 2.8, 0], 2.4, 0xe89c2c)),
};

const guard: Outfit = {
  ...dressed(0x4c5878, GOLD, RED, 6),
  headwear: (flutter) => [
    cap(IRON, 2.6),
    headband(GOLD),
    capsule([-0.5, 0, 8], [-0.5, 0, 13], 1.4, 0.6, GOLD),
    ...streamer([-1, 0, 14], 7, [1.8, 1.2], flutter + 0.3, RED),
    ...bothSides((side) => ellipsoid([-1, 7 * side, -1.5], [3.6, 1.5, 4.4], IRON)),
  ],
  gear: (flutter) => [
    ...cape(RED, GOLD, flutter),
    ellipsoid([3.6, 0, 4.4], [1.2, 2.2, 2.2], GOLD),
    ...bothSides((side) => ellipsoid([0, 5.6 * side, 8], [3.2, 3.2, 2], IRON)),
  ],
  tool: SPEAR,
};

const child: Outfit = {
  ...dressed(0xf0b038, RED, RED, 3),
  skin: 0xffdcba,
  thighs: RED,
  headwear: () =>
    bothSides((side) => [sphere([0, 5.4 * side, 8.4], 2.8, BLACK_HAIR), sphere([1, 4.6 * side, 6.6], 1.9, RED)]),
};

const weaver: Outfit = {
  ...dressed(0x4c64b0, WHITE, 0xf48cac, 9),
  skin: 0xffd8b0,
  headwear: (flutter) => [
    sphere([-0.4, 0, 1], 8.3, ([x, y, z]) =>
      z < 3 + x * 0.5 ? undefined : Math.sin(x * 1.6) * Math.sin(y * 1.6) > 0.55 ? WHITE : 0x5c84cc,
    ),
    sphere([-7.5, 0, -1.5], 3.4, BLACK_HAIR),
    ...bothSides((side) => streamer([-7, 3 * side, 1], 7, [1.3, 0.8], flutter, 0x5c84cc)),
  ],
  gear: () => [
    ellipsoid([1, -8.5, -3], [4.2, 3.2, 3], STRAW),
    sphere([2.4, -8.5, 0], 2, 0xf48cac),
    sphere([-0.8, -9, 0], 2, WHITE),
  ],
};

export const PEOPLE = {
  elder: personLook(elder, { stoopDegrees: 9 }),
  shepherd: personLook(shepherd),
  farmer: personLook(farmer),
  innkeeper: personLook(innkeeper),
  hermit: personLook(hermit, { stoopDegrees: 5 }),
  guard: personLook(guard),
  child: personLook(child, { scale: 0.78 }),
  weaver: personLook(weaver),
};
