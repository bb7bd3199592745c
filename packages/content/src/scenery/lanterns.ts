import { box, capsule, chain, ellipsoid, finish, place, type Shape, sphere } from "../baker/shapes.ts";
import type { Vector } from "../baker/space.ts";
import { DARK_TIMBER, FLAME, GOLD, STONE } from "./materials.ts";
import { type Scenery, solid } from "./scenery.ts";
import { post } from "./walls.ts";

export function paperLantern(at: Vector): Shape[] {
  const paper = ellipsoid([0, 0, 0], [4.2, 4, 4.4], (_, [x, y, z]) => {
    const glow = y * 0.8 + z * 0.55 - x * 0.2;
    return glow > 0.93 ? 0xffb060 : glow > 0.55 ? 0xf45838 : 0xc03434;
  });
  const fittings = [capsule([0, 0, 4.5], [0, 0, 6], 1.6, 1, GOLD), capsule([0, 0, -5], [0, 0, -10], 1, 0.6, GOLD)];
  return place(finish([paper, ...fittings], { glows: true }), { at });
}

export const LANTERN_POST: Scenery = {
  name: "lantern post",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 3, y: 0, radiusX: 8, radiusY: 3 },
  model: () => [
    ...box([-3, -3, 0], [3, 3, 4], STONE),
    post(0, 0, 48, DARK_TIMBER, 1.5),
    ...chain(
      [
        [-3, 0, 44],
        [8, 0, 45],
        [11, 0, 47],
      ],
      1.2,
      1,
      DARK_TIMBER,
    ),
    ...paperLantern([8, 1, 36]),
  ],
};

export const STONE_LANTERN: Scenery = {
  name: "stone lantern",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 9, radiusY: 4 },
  model: () => [
    ...box([-5, -5, 0], [5, 4, 3], STONE),
    post(0, 0, 12, STONE, 2.6),
    ...box([-5, -4, 12], [5, 4, 14], STONE),
    ...box([-4, -3, 14], [4, 3, 23], STONE),
    ...finish(box([-2, 3, 15], [2, 3.4, 20], FLAME), { glows: true }),
    ellipsoid([0, 0, 25], [7.5, 5, 2.2], STONE),
    sphere([0, 0, 29], 2.2, STONE),
  ],
};
