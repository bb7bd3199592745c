import { box, capsule, ellipsoid, finish, polygon, type Shape, sphere } from "../baker/shapes.ts";
import { DARK_TIMBER, LACQUER, MASONRY, STRAW, TIMBER, wrapped } from "./materials.ts";
import { roof, SLATE } from "./roof.ts";
import { type Scenery, solid } from "./scenery.ts";
import { post, WHITEWASH } from "./walls.ts";

const AWNINGS = [LACQUER, 0x4474b4, 0xe8a838];
const WARES = [0xf09838, 0x7cc050, 0xf49ca8, 0xf4e8cc];

export const STALL: Scenery = {
  name: "stall",
  sheet: "props",
  variants: AWNINGS.length,
  footprint: solid(3, 2),
  shadow: { x: 4, y: -7, radiusX: 27, radiusY: 12, outline: "square" },
  model(dice, variant): Shape[] {
    const stripe = (x: number): number => (wrapped(x + 3, 12) < 6 ? AWNINGS[variant] : WHITEWASH);
    const awning = polygon(
      [
        [-24, -30, 48],
        [24, -30, 48],
        [24, -2, 39],
        [-24, -2, 39],
      ],
      ([x]) => stripe(x),
    );
    const fringe = [-21, -15, -9, -3, 3, 9, 15, 21].map((x) =>
      ellipsoid([x, -2, 38], [3, 1, 3.4], ([at]) => stripe(at)),
    );
    const wares = [-13, 0, 13].flatMap((x, basket) => [
      ellipsoid([x, -3, 13], [6, 6, 2], STRAW),
      ...Array.from({ length: 6 }, () =>
        sphere([x + dice.between(-3, 3), dice.between(-6, 0), dice.between(15, 17)], 2, WARES[(basket + variant) % 4]),
      ),
    ]);
    return [
      ...box([-21, -14, 0], [21, 4, 12], ([x]) => (wrapped(x, 6) < 1 ? DARK_TIMBER : TIMBER)),
      ...[-22, 22].flatMap((x) => [post(x, -3, 38, DARK_TIMBER, 1.2), post(x, -28, 46, DARK_TIMBER, 1.2)]),
      ...finish([awning], { glows: true }),
      ...fringe,
      ...wares,
    ];
  },
};

export const WELL: Scenery = {
  name: "well",
  sheet: "props",
  footprint: solid(2, 2),
  shadow: { x: 3, y: -5, radiusX: 20, radiusY: 11 },
  model: () => [
    ...box([-13, -22, 0], [13, 4, 10], (point, normal) =>
      Math.hypot(point[0], point[1] + 9) < 9 ? (point[1] > -9 ? 0x489ac2 : 0x343a54) : MASONRY(point, normal),
    ),
    ...[-13, 13].map((x) => post(x, -9, 40, DARK_TIMBER, 1.5)),
    capsule([-13, -9, 27], [16, -9, 27], 1.6, 1.6, TIMBER),
    capsule([0, -9, 27], [0, -9, 18], 0.6, 0.6, STRAW),
    capsule([0, -9, 17], [0, -9, 15], 2.8, 2.4, TIMBER),
    ...roof({ at: [0, -9, 40], halfWidth: 18, halfDepth: 11, rise: 10, halfRidge: 9, tiles: SLATE }),
  ],
};

function jar(x: number, y: number, radius: number): Shape[] {
  return [
    ellipsoid([x, y, radius], [radius, radius, radius * 1.2], ([across, , z]) =>
      Math.abs(across - x) + Math.abs(z - radius * 1.3) < 2.8 ? LACQUER : 0x8c5c48,
    ),
    ellipsoid([x, y, radius * 2.3], [radius * 0.6, radius * 0.6, 1.6], LACQUER),
  ];
}

export const JARS: Scenery = {
  name: "jars",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 11, radiusY: 5 },
  model: () => [...jar(-3, -5, 6.5), ...jar(5, 3, 4.5)],
};

export const TEA_TABLE: Scenery = {
  name: "tea table",
  sheet: "props",
  footprint: solid(2, 1),
  shadow: { x: 2, y: 0, radiusX: 18, radiusY: 6 },
  model: () => [
    ...[-7, 7].flatMap((x) => [
      post(x, 3, 10, DARK_TIMBER, 1.2),
      capsule([x * 2, 0, 2], [x * 2, 0, 4], 3, 3.2, TIMBER),
    ]),
    ...box([-9, -9, 10], [9, 5, 12], TIMBER),
    sphere([-1, -2, 15], 2.8, 0x94d0c4),
    ...[-6, 5].map((x) => sphere([x, 1, 13], 1.3, WHITEWASH)),
  ],
};
