import { capsule, chain, ellipsoid, finish, type Pattern, speck, sphere } from "../../baker/shapes.ts";
import { bough, GREEN, PINK } from "../../scenery/foliage.ts";
import { GOLD, wrapped } from "../../scenery/materials.ts";
import { SLATE } from "../../scenery/roof.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";
import { type Bay, MOON_WINDOW, storey, WHITEWASH } from "../../scenery/walls.ts";
import { noise } from "../../terrain/noise.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";

/** Lake limestone: tall, lean and worn into hollows. */
export const SCHOLAR_ROCK: Scenery = {
  name: "scholar's rock",
  sheet: "buildings",
  variants: 6,
  footprint: solid(2, 1),
  shadow: { x: 5, y: 0, radiusX: 17, radiusY: 6, outline: "leafy" },
  model(dice, variant) {
    const pitted: Pattern = ([x, , z]) => {
      const wear = noise(x + variant * 40, z * 0.7, 5, 411);
      return wear > 0.58 ? 0x484860 : wear > 0.4 ? 0x8c8c9c : 0xc8c8c4;
    };
    const lumps = Array.from({ length: 9 + variant * 3 }, (_, index) => {
      const z = 3 + index * 2.7;
      const sway = Math.sin(z / 9 + variant) * 5 + (index % 2 ? 1 : -1) * dice.between(2, 9 - index * 0.2);
      return sphere([sway, dice.between(-3, 3), z], dice.between(4, 7), pitted);
    });
    return [...finish(lumps, { soft: true }), ...bough(dice, [dice.pick([-9, 9]), 6, 3], [4, 3, 2.5], GREEN, 0.4)];
  },
};

const FAN_WINDOW: Bay = (x, y) => {
  const reach = Math.max(Math.abs(x) * 0.5 + Math.abs(y - 17) * 0.6, Math.abs(y - 17));
  if (reach > 7) return undefined;
  return reach > 5.8 ? SLATE[1] : wrapped(x, 3) < 1 || wrapped(y, 4) < 1 ? 0xc4beb0 : GREEN[1];
};

export const WALL_CELLS = 8;

/** A length of whitewashed wall under a tiled coping. */
export const GARDEN_WALL: Scenery = {
  name: "garden wall",
  sheet: "buildings",
  footprint: solid(WALL_CELLS, 1),
  model() {
    const halfWidth = (WALL_CELLS * TILE_PIXELS) / 2;
    const ribs = Array.from({ length: WALL_CELLS * 4 + 1 }, (_, index) => index * 4 - halfWidth).map((x) =>
      capsule([x, -4, 54], [x, 5, 47], 1.8, 1.8, SLATE[3]),
    );
    return [
      ...storey({
        at: [0, 0, 0],
        halfWidth,
        depth: 8,
        height: 48,
        plaster: WHITEWASH,
        posts: WHITEWASH,
        bays: [MOON_WINDOW, FAN_WINDOW],
      }),
      ...ribs,
      capsule([-halfWidth, -4, 56], [halfWidth, -4, 56], 2.2, 2.2, SLATE[2]),
    ];
  },
};

export const LOTUS_CLUMP: Scenery = {
  name: "lotus clump",
  sheet: "props",
  variants: 6,
  footprint: [],
  outlineDepth: 2,
  model(dice, variant) {
    const leaves = [
      [-5, -5],
      [6, -1],
      [-2, 6],
    ].map(([x, y], index) => {
      const radius = dice.between(4.5, 7);
      const veined: Pattern = ([east, south]) =>
        Math.hypot(east - x, south - y) < 1.5 ? GREEN[4] : GREEN[2 + ((index + variant) % 2)];
      return ellipsoid([x, y, dice.between(1, 6)], [radius, radius, 1], veined);
    });
    const petals = [-2, -1, 0, 1, 2].map((side) =>
      capsule([side, 1, 11], [side * 2.2, 1, 16 - Math.abs(side) * 1.3], 1.6, 0.6, PINK[side % 2 ? 2 : 4]),
    );
    return [
      ...leaves,
      ...(variant < 2 ? finish([capsule([0, 0, 0], [0, 0, 10], 0.6, 0.6, GREEN[1]), ...petals], { glows: true }) : []),
    ];
  },
};

export const PEONIES: Scenery = {
  name: "peonies",
  sheet: "props",
  variants: 3,
  footprint: solid(1, 1),
  shadow: { x: 2, y: 1, radiusX: 14, radiusY: 5, outline: "leafy" },
  model: (dice, variant) => [
    ...[-5, 5].flatMap((x) => bough(dice, [x, 0, 4], [5.5, 4, 3.5], GREEN)),
    ...[
      [-8, 4, 6],
      [0, 6, 6],
      [8, 4, 7],
      [-4, 0, 11],
      [4, -1, 12],
    ].flatMap(([x, y, z]) => [
      {
        ...sphere([x, y, z], dice.between(2.3, 3), [0xf06890, 0xfcf0f0, 0xc070d8][variant]),
        bright: true,
        outlined: false,
      },
      speck([x, y + 2.4, z + 1.8], GOLD),
    ]),
  ],
};

const WHITE_WATER: Pattern = ([x, , z]) =>
  [0x82d0d0, 0xb8e8e8, 0xf0fcf8][Math.floor(noise(x * 5, z, 7, 413) * 1.5 + 1.5)];

/** Falls down the face of a crag that stands just behind it. */
export const CASCADE: Scenery = {
  name: "cascade",
  sheet: "props",
  footprint: [],
  model: (dice) =>
    finish(
      [
        ...chain(
          [
            [-2, 0, 66],
            [0, 0, 44],
            [-1, 0, 24],
            [0, 0, 2],
          ],
          2,
          7,
          WHITE_WATER,
        ),
        ...Array.from({ length: 16 }, () =>
          sphere(
            [dice.between(-13, 13), dice.between(4, 14), 1],
            dice.between(1.5, 4),
            dice.pick([0xf0fcf8, 0xd0f0ec]),
          ),
        ),
      ],
      { glows: true, outlined: false },
    ),
};
