import type { Color } from "../../baker/color.ts";
import { box, capsule, chain, ellipsoid, finish, type Pattern, place, type Shape, sphere } from "../../baker/shapes.ts";
import type { Vector } from "../../baker/space.ts";
import { cycle, wave } from "../../creatures/look.ts";
import { FLICKER, flames } from "../../scenery/fire.ts";
import { DARK_TIMBER, GOLD, LACQUER, STRAW, wrapped } from "../../scenery/materials.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";

export const PORCELAIN = 0xf4f0e4;
export const CELADON = 0x8ccab4;

export function teapot(at: Vector, glaze: Color, scale = 1): Shape[] {
  const pot = [
    ellipsoid([0, 0, 3], [3.6, 3.4, 3.2], glaze),
    sphere([0, 0, 6.8], 1, glaze),
    capsule([3, 0, 2.5], [6, 0, 5.5], 1, 0.6, glaze),
    ...chain(
      [
        [-3, 0, 5],
        [-5.4, 0, 4.4],
        [-3.4, 0, 1.6],
      ],
      0.6,
      0.6,
      glaze,
    ),
  ];
  return place(pot, { at, scale });
}

export function cup(x: number, y: number, z: number): Shape {
  return {
    ...ellipsoid([x, y, z + 1], [1.8, 1.8, 1.5], (_, [, , up]) => (up > 0.8 ? 0xa8a040 : PORCELAIN)),
    bright: true,
  };
}

function steam(at: Vector, frame: number): Shape[] {
  const puffs = cycle(3, (order) => {
    const risen = order + frame / (3 * FLICKER.variants);
    return sphere([2 * wave(risen), 0, 2 + risen * 17], 1 + 1.8 * wave(risen / 2), 0xfaf6ee);
  });
  return place(finish(puffs, { bright: true, outlined: false }), { at });
}

const BRICK: Pattern = ([x, , z]) => {
  if (z > 20) return z > 21.9 ? 0xc6c0af : 0xe0dac8;
  if (Math.hypot(Math.abs(x) - 15, Math.max(0, z - 6)) < 8) return 0x3a1c20;
  return wrapped(z, 4.9) < 1.2 || wrapped(x + Math.floor(z / 4.9) * 4, 8) < 1 ? 0x7c4838 : 0xc0704c;
};

export const STOVE: Scenery = {
  name: "stove",
  sheet: "props",
  ...FLICKER,
  footprint: solid(4, 2),
  shadow: { x: 3, y: -9, radiusX: 33, radiusY: 16, outline: "square" },
  model: (_, frame) => [
    ...box([-31, -34, 0], [31, 4, 22], BRICK),
    ...flames([-15, 6, 1], 0.7, frame),
    ...flames([15, 6, 1], 0.7, frame + 2),
    ...[24, 28, 32].map((z) =>
      ellipsoid([-15, -14, z], [10, 10, 3], ([x, y]) =>
        Math.hypot(x + 15, y + 14) < 8 && wrapped(x, 3) < 1 ? 0xb88a44 : STRAW,
      ),
    ),
    ellipsoid([15, -14, 22], [10, 10, 1], 0x4c4450),
    ...teapot([15, -14, 22], 0xd88c48, 1.9),
    ...steam([-15, -14, 35], frame),
    ...steam([27, -14, 33], frame),
  ],
};

const PANELS: Pattern = ([x, , z]) => {
  const across = Math.abs(wrapped(x + 12, 24) - 12);
  if (across > 9 || z < 3 || z > 13) return DARK_TIMBER;
  return across + Math.abs(z - 8) < 3 ? GOLD : 0xa8483c;
};

const ABACUS: Pattern = ([x, y]) =>
  Math.abs(x - 34) > 7 || Math.abs(y + 6) > 4 ? 0x42282c : wrapped(x, 2) < 1 && wrapped(y, 5) > 1.6 ? GOLD : 0x7c3028;

export const COUNTER: Scenery = {
  name: "counter",
  sheet: "props",
  footprint: solid(9, 1),
  shadow: { x: 3, y: 0, radiusX: 73, radiusY: 8, outline: "square" },
  model: () => [
    ...box([-70, -14, 0], [70, 4, 16], PANELS),
    ...box([-72, -16, 16], [72, 6, 18.5], 0xd8a468),
    ...box([26, -11, 18.5], [42, -1, 20], ABACUS),
    ...teapot([-22, -5, 18.5], CELADON, 1.2),
    ...[-10, -4, 2].map((x) => cup(x, 0, 18.5)),
    ...[-60, -48].flatMap((x) => [
      capsule([x, -6, 22], [x, -6, 27], 4.4, 4.4, 0x4870b0),
      ellipsoid([x, -6, 31], [3.4, 3.4, 1.4], LACQUER),
    ]),
    ellipsoid([58, -4, 19], [8, 7, 1.2], STRAW),
    ...finish(
      [
        sphere([55, -2, 21], 2.6, PORCELAIN),
        sphere([61, -2, 21], 2.6, PORCELAIN),
        sphere([58, -6, 23], 2.6, PORCELAIN),
      ],
      { bright: true },
    ),
  ],
};
