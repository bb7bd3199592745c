import { render } from "../baker/render.ts";
import { capsule, ellipsoid, finish, type Pattern, place, type Shape, speck, sphere } from "../baker/shapes.ts";
import { bothSides } from "../creatures/limbs.ts";
import { type Effect, lasting, still } from "./effect.ts";

function lying(shapes: Shape[]): Effect {
  return still(render(shapes));
}

/** A cash coin, with its square hole. */
const cash: Pattern = ([x, , z]) => {
  const fromHole = Math.max(Math.abs(x), Math.abs(z - 6) * 0.82);
  if (fromHole < 1) return undefined;
  return fromHole < 2 ? 0xd8962c : 0xffd448;
};

export const coin = lasting(640, 6, (phase) =>
  render(finish([ellipsoid([0, 0, 6], [4.6, 1.2, 5.5], cash)], { bright: true }), { yaw: 180 * phase }),
);

export const meat = lying([
  capsule([-2.5, 0, 4], [2, 0, 6.5], 4, 2.2, 0xc8583c),
  ...finish(
    [
      capsule([2, 0, 6.5], [5.5, 0, 9], 1, 1, 0xfff4dc),
      sphere([5.4, 0, 10.4], 1.4, 0xfff4dc),
      sphere([6.8, 0, 8.6], 1.4, 0xfff4dc),
    ],
    { bright: true },
  ),
]);

const FUR = 0xc08c58;

export const pelt = lying([
  ellipsoid([0, 0, 1], [6.5, 5.5, 1.2], ([, y]) => (Math.abs(y) < 1.6 ? 0x8a5c3c : FUR)),
  capsule([-6, 0, 1], [-9, 1, 1], 1.2, 0.8, 0x8a5c3c),
  ...bothSides((end) =>
    bothSides((side) => capsule([3 * end, 3 * side, 0], [5.5 * end, 7.5 * side, 0], 1.7, 0.9, FUR)),
  ),
]);

export const herb = lying([
  ...[-55, 0, 55].flatMap((pitch) =>
    place([ellipsoid([0, 0, 5], [1.9, 1, 4.6], 0x8ce070)], { at: [0, -Math.abs(pitch) / 20, 4], pitch }),
  ),
  capsule([0, 1, 4], [0.5, 1, -1], 2, 0.7, 0xf4dcac),
  sphere([0, 1, 13], 1.7, 0xe83c48),
]);

export const potion = lying([
  sphere([0, 0, 4], 4.3, 0xe8404c),
  sphere([0, 0, 10], 2.8, 0xe8404c),
  ellipsoid([0, 0, 7.8], [2.9, 2.9, 0.8], 0xffd448),
  capsule([0, 0, 12], [0, 0, 14.4], 1, 1.2, 0xd8b078),
  speck([-2.2, 3, 6], 0xffffff),
]);
