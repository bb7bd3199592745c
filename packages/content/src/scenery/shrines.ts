import { box, capsule, ellipsoid, finish, speck } from "../baker/shapes.ts";
import { buildingShadow } from "./houses.ts";
import { paperLantern } from "./lanterns.ts";
import { FLAME, GOLD, LACQUER, MASONRY, MOSSY_STONE, STONE, wrapped } from "./materials.ts";
import { CLAY, roof, SLATE } from "./roof.ts";
import { type Scenery, solid } from "./scenery.ts";
import { plinth, post } from "./walls.ts";

export const PAVILION: Scenery = {
  name: "pavilion",
  sheet: "buildings",
  footprint: solid(4, 3),
  shadow: buildingShadow(4),
  model: () => [
    ...plinth(32, 62, 5),
    ...[-25, 25].flatMap((x) => [
      post(x, -4, 58, LACQUER, 2.4),
      post(x, -54, 58, LACQUER, 2.4),
      capsule([x, -4, 15], [x, -54, 15], 1.3, 1.3, LACQUER),
      capsule([x, -4, 15], [x / 2, -4, 15], 1.3, 1.3, LACQUER),
      post(x / 2, -4, 16, LACQUER, 1.3),
      ...paperLantern([x * 1.4, 5, 51]),
    ]),
    post(0, -22, 13, STONE, 3),
    ellipsoid([0, -22, 15], [9, 9, 1.8], STONE),
    ...roof({ at: [0, -29, 57], halfWidth: 38, halfDepth: 34, rise: 36, halfRidge: 0, tiles: CLAY }),
  ],
};

/** A wayside house for the earth god. */
export const SHRINE: Scenery = {
  name: "shrine",
  sheet: "props",
  footprint: solid(2, 1),
  shadow: { x: 4, y: -2, radiusX: 20, radiusY: 7 },
  model: () => [
    ...box([-14, -16, 0], [14, 5, 7], MASONRY),
    ...box([-11, -14, 7], [11, -3, 33], ([x, , z]) => (Math.abs(x) < 6.5 && z < 26 ? 0x3a2834 : LACQUER)),
    ellipsoid([0, -2, 12], [4, 2, 5], GOLD),
    ellipsoid([0, -1, 19], [2.6, 2, 2.8], GOLD),
    ...[-9, 9].flatMap((x) => [post(x, 2, 11, 0xf4e8cc, 1), speck([x, 3, 14], FLAME, 1, 2)]),
    ...roof({ at: [0, -9, 32], halfWidth: 17, halfDepth: 11, rise: 11, halfRidge: 7, tiles: SLATE }),
  ],
};

export const STELE: Scenery = {
  name: "stele",
  sheet: "props",
  variants: 3,
  footprint: solid(1, 1),
  shadow: { x: 3, y: 0, radiusX: 10, radiusY: 4 },
  model(_, variant) {
    const height = 17 + variant * 6;
    return [
      ...box([-7, -6, 0], [7, 4, 3], MOSSY_STONE),
      ...box([-5, -3, 3], [5, 1, height], ([x, , z]) =>
        Math.abs(x) < 2 && z > 6 && z < height - 2 && wrapped(z + x, 3.6) < 1.6 ? 0x67667a : STONE,
      ),
      ellipsoid([0, -1, height], [5.4, 2, 3.5], MOSSY_STONE),
    ];
  },
};

export const CENSER: Scenery = {
  name: "censer",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 10, radiusY: 4 },
  model: () => [
    ...[-5, 5].flatMap((x) => [
      post(x, 2, 8, 0x8c7440, 1.4),
      capsule([x * 1.4, 0, 13], [x * 1.8, 0, 19], 1.2, 1.2, GOLD),
    ]),
    ellipsoid([0, 0, 10], [8, 7, 5.5], ([, , z]) => (z > 14 ? 0x67667a : 0xb08c44)),
    ...finish(
      [-3, 0, 3].map((x) => capsule([x / 2, 0, 15], [x, 0, 25], 0.6, 0.6, LACQUER)),
      { outlined: false },
    ),
  ],
};
