import {
  box,
  capsule,
  chain,
  ellipsoid,
  finish,
  type Pattern,
  place,
  type Shape,
  speck,
  sphere,
} from "../../baker/shapes.ts";
import { cosDegrees, sinDegrees } from "../../baker/space.ts";
import { bothSides } from "../../creatures/limbs.ts";
import { bough, GREEN } from "../../scenery/foliage.ts";
import { plaque } from "../../scenery/houses.ts";
import { GOLD, LACQUER, MASONRY, MOSSY_STONE, STONE, wrapped } from "../../scenery/materials.ts";
import { JADE, roof } from "../../scenery/roof.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";
import { post } from "../../scenery/walls.ts";
import { type Dice, hash } from "../../terrain/noise.ts";

const GEMS = [0xe83c58, 0x48d8a0, 0x58a8f8, 0xffffff];

export const STONE_LION: Scenery = {
  name: "stone lion",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 3, y: 0, radiusX: 12, radiusY: 5 },
  outlineDepth: 2.5,
  model: () => [
    ...box([-9, -10, 0], [9, 6, 8], MASONRY),
    capsule([0, -4, 13], [0, -1, 22], 6, 5.4, MOSSY_STONE),
    ...bothSides((side) => [
      capsule([side * 4, 2, 20], [side * 4.5, 4, 10], 2.2, 2.4, STONE),
      speck([side * 2.6, 7, 33], 0x80f8d8, 2, 1),
    ]),
    ...[-30, 10, 50, 90, 130, 170, 210].map((angle) =>
      sphere([cosDegrees(angle) * 6.6, 0, 30 + sinDegrees(angle) * 7], 2.8, 0x8c9490),
    ),
    ...finish([sphere([0, 2, 30], 6, 0xc8c4b8), ellipsoid([0, 7, 29], [3.6, 2.6, 2.4], 0xd8d4c4)], { bright: true }),
    speck([0, 9.5, 30.5], 0x4a4860, 2, 1),
    speck([0, 9, 27.5], 0x4a4860, 4, 1),
    sphere([0, 5, 21], 1.8, LACQUER),
  ],
};

export const RUINED_PILLAR: Scenery = {
  name: "ruined pillar",
  sheet: "props",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 4, y: 0, radiusX: 12, radiusY: 5 },
  model(dice, variant) {
    const height = 18 + variant * 9;
    const fluted: Pattern = ([x, , z]) =>
      z > height + x * 0.5 ? undefined : wrapped(x, 3) < 1 || wrapped(z, 12) < 1 ? 0x94929a : STONE;
    const vine = Array.from({ length: 3 + variant * 2 }, (_, turn) =>
      sphere([5 * sinDegrees(turn * 55), 5, 5 + turn * 3.6], 1.9, GREEN[2 + (turn % 2)]),
    );
    return [
      ...box([-7, -7, 0], [7, 6, 5], MOSSY_STONE),
      capsule([0, 0, 6], [0, 0, height + 8], 5.4, 5, fluted),
      ellipsoid([0, 0, height - 1], [5, 5, 3], MOSSY_STONE),
      ...vine,
      ...bough(dice, [-6, 4, 3], [2.5, 2.5, 2], GREEN),
    ];
  },
};

const STUDDED_DOORS: Pattern = ([x, , z]) => {
  const side = Math.abs(x);
  const fromLock = Math.hypot(x, (z - 22) * 0.82);
  if (fromLock < 8) return fromLock > 6.5 || (side < 2 && Math.abs(z - 22) < 2.4) ? 0x8c5c28 : GOLD;
  if (side < 0.6 || side > 19 || z > 46) return 0x3a2834;
  return wrapped(side, 5) > 3 && wrapped(z, 6.1) > 3.7 ? GOLD : 0x9c3430;
};

/** Stands against a wall, on the last row of it. */
export const VAULT_DOOR: Scenery = {
  name: "vault door",
  sheet: "buildings",
  footprint: solid(5, 1),
  model: () => [
    ...box([-36, -8, 0], [36, 4, 58], MASONRY),
    ...finish(box([-21, 4, 0], [21, 5, 49], STUDDED_DOORS), { glows: true }),
    ...bothSides((side) => post(side * 29, 6, 56, LACQUER, 3)),
    ...roof({ at: [0, -4, 60], halfWidth: 46, halfDepth: 15, rise: 16, halfRidge: 30, tiles: JADE }),
    ...plaque(13, 52, 13),
  ],
};

const COINS: Pattern = ([x, y, z]) =>
  [0xd8962c, GOLD, GOLD, 0xffe888][Math.floor(hash(Math.floor(x / 2), Math.floor(z - y * 0.7), 271) * 4)];

function heap(dice: Dice, x: number, y: number, radius: number): Shape[] {
  return [
    {
      ...ellipsoid([x, y, 0], [radius, radius * 0.9, radius * 0.5], (point, normal) =>
        point[2] < 0 ? undefined : COINS(point, normal),
      ),
      soft: true,
    },
    { ...capsule([x, y, radius * 0.3], [x, y, radius * 0.85], radius * 0.5, 1.5, COINS), soft: true },
    ...Array.from({ length: Math.round(radius / 3) }, () =>
      speck(
        [x + dice.between(-0.6, 0.6) * radius, y + radius * 0.7, dice.between(0.3, 0.7) * radius],
        dice.pick(GEMS),
        2,
        2,
      ),
    ),
  ];
}

export const HOARD: Scenery = {
  name: "hoard",
  sheet: "props",
  variants: 3,
  footprint: solid(3, 2),
  model: (dice) => [
    ...heap(dice, dice.between(-5, 5), -18, 19),
    ...heap(dice, -13, -2, dice.between(8, 12)),
    ...heap(dice, 13, -4, dice.between(8, 12)),
    ...Array.from({ length: 9 }, () =>
      ellipsoid([dice.between(-26, 26), dice.between(6, 18), 0], [1.8, 1.8, 0.6], GOLD),
    ),
  ],
};

const BANDED: Pattern = ([x, , z]) => (Math.abs(Math.abs(x) - 8) < 1.2 || Math.hypot(x, z - 8) < 2.2 ? GOLD : 0xa03834);

export const CHEST: Scenery = {
  name: "treasure chest",
  sheet: "props",
  footprint: solid(2, 1),
  shadow: { x: 2, y: 0, radiusX: 16, radiusY: 6 },
  model: (dice) => [
    ...box([-12, -12, 0], [12, 4, 11], BANDED),
    ...box([-12, -15, 11], [12, -12, 27], ([x, , z]) => (Math.abs(x) > 10.5 || z > 25 ? GOLD : 0x542430)),
    ...place([...heap(dice, -4, -4, 7), ...heap(dice, 4, -4, 7)], { at: [0, 0, 11] }),
  ],
};

const DRAGON_JADE = 0x58d0a0;

export const JADE_DRAGON: Scenery = {
  name: "jade dragon",
  sheet: "props",
  footprint: solid(3, 2),
  shadow: { x: 3, y: -7, radiusX: 27, radiusY: 14, outline: "square" },
  model() {
    const coils = Array.from(
      { length: 22 },
      (_, step) =>
        [
          13 * sinDegrees(step * 27 - 110) * (1.2 - step / 40),
          -16 + 8 * cosDegrees(step * 27 - 110),
          15 + step * 2,
        ] as const,
    );
    const head = [
      capsule([0, 0, 0], [9, 2, -1], 4.6, 2.8, DRAGON_JADE),
      capsule([1, 0, -3], [7, 2, -6], 2, 1.2, DRAGON_JADE),
      ...bothSides((side) => capsule([-1, side * 2, 3], [-7 + side * 2, side * 3, 11], 1.2, 0.6, GOLD)),
      speck([3, 4.4, 2.5], 0xe83c58, 2, 2),
    ];
    return [
      ...box([-23, -36, 0], [23, 4, 6], MASONRY),
      ...box([-18, -31, 6], [18, -2, 12], ([x, , z]) => (z > 10 || wrapped(x, 6) < 1 ? GOLD : 0x28345c)),
      ...chain(coils, 2.6, 4.6, DRAGON_JADE),
      ...coils.slice(2).map(([x, y, z]) => sphere([x, y - 1, z + 4.4], 1.4, GOLD)),
      ...place(head, { at: [5, -13, 62], yaw: 165, roll: 0 }),
      { ...sphere([-14, -8, 55], 3.2, 0xfff4e0), bright: true },
    ];
  },
};
