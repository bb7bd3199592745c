import type { Color } from "../baker/color.ts";
import { render } from "../baker/render.ts";
import { capsule, ellipsoid, finish, type Pattern, place, type Shape, speck, sphere } from "../baker/shapes.ts";
import { spearOf } from "../creatures/heroes/rig.ts";
import { bothSides } from "../creatures/limbs.ts";
import { type Effect, lasting, still } from "./effect.ts";

export function lying(shapes: Shape[]): Effect {
  return still(render(shapes));
}

/** A cash coin, with its square hole. */
const cash: Pattern = ([x, , z]) => {
  const fromHole = Math.max(Math.abs(x), Math.abs(z - 6) * 0.82);
  if (fromHole < 1) return undefined;
  return fromHole < 2 ? 0xd8962c : 0xffd448;
};

const cashCoin = finish([ellipsoid([0, 0, 6], [4.6, 1.2, 5.5], cash)], { bright: true });

export const coin = lasting(640, 6, (phase) => render(cashCoin, { yaw: 180 * phase }));

const meat = [
  capsule([-2.5, 0, 4], [2, 0, 6.5], 4, 2.2, 0xc8583c),
  ...finish(
    [
      capsule([2, 0, 6.5], [5.5, 0, 9], 1, 1, 0xfff4dc),
      sphere([5.4, 0, 10.4], 1.4, 0xfff4dc),
      sphere([6.8, 0, 8.6], 1.4, 0xfff4dc),
    ],
    { bright: true },
  ),
];

const FUR = 0xc08c58;

const pelt = [
  ellipsoid([0, 0, 1], [6.5, 5.5, 1.2], ([, y]) => (Math.abs(y) < 1.6 ? 0x8a5c3c : FUR)),
  capsule([-6, 0, 1], [-9, 1, 1], 1.2, 0.8, 0x8a5c3c),
  ...bothSides((end) =>
    bothSides((side) => capsule([3 * end, 3 * side, 0], [5.5 * end, 7.5 * side, 0], 1.7, 0.9, FUR)),
  ),
];

const herb = [
  ...[-55, 0, 55].flatMap((pitch) =>
    place([ellipsoid([0, 0, 5], [1.9, 1, 4.6], 0x8ce070)], { at: [0, -Math.abs(pitch) / 20, 4], pitch }),
  ),
  capsule([0, 1, 4], [0.5, 1, -1], 2, 0.7, 0xf4dcac),
  sphere([0, 1, 13], 1.7, 0xe83c48),
];

const potion = [
  sphere([0, 0, 4], 4.3, 0xe8404c),
  sphere([0, 0, 10], 2.8, 0xe8404c),
  ellipsoid([0, 0, 7.8], [2.9, 2.9, 0.8], 0xffd448),
  capsule([0, 0, 12], [0, 0, 14.4], 1, 1.2, 0xd8b078),
  speck([-2.2, 3, 6], 0xffffff),
];

/** Short and stout, so that its head can be told at a glance. */
function prizeSpear(shaft: Color, tassel: Color, blade: Color): Shape[] {
  const [, ...head] = spearOf(shaft, tassel, blade);
  const stub = capsule([11, 0, 0], [22, 0, 0], 0.8, 0.8, shaft);
  return place(place([stub, ...head], { at: [-11, 0, 0] }), { at: [-7, 0, 1], pitch: 50, scale: 1.1 });
}

export const LOOT = {
  coin: cashCoin,
  meat,
  pelt,
  herb,
  potion,
  "iron-spear": prizeSpear(0x6a7490, 0x4484d8, 0xdce8f4),
  "jade-spear": prizeSpear(0xf4c84a, 0xe03a34, 0x58e0a0),
  "dragon-spear": prizeSpear(0xc02c34, 0x48c8f0, 0xffd448),
};
