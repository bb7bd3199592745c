import {
  box,
  capsule,
  chain,
  ellipsoid,
  finish,
  type Pattern,
  place,
  polygon,
  type Shape,
  speck,
  sphere,
} from "../../baker/shapes.ts";
import type { Vector } from "../../baker/space.ts";
import { bothSides } from "../../creatures/limbs.ts";
import { bough, EVERGREEN, PINK, SCARLET } from "../../scenery/foliage.ts";
import { paperLantern } from "../../scenery/lanterns.ts";
import { BARK, DARK_TIMBER, FLAME, GOLD, LACQUER, wrapped } from "../../scenery/materials.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";
import { post } from "../../scenery/walls.ts";
import { noise } from "../../terrain/noise.ts";
import { CELADON, cup, PORCELAIN, teapot } from "./kitchen.ts";

const EBONY = 0x542c30;

function stool(x: number, y: number): Shape[] {
  return [ellipsoid([x, y, 4], [4.6, 4.6, 5.5], EBONY), ellipsoid([x, y, 8], [5, 5, 2], LACQUER)];
}

export const ROUND_TABLE: Scenery = {
  name: "round table",
  sheet: "props",
  variants: 3,
  footprint: solid(3, 2),
  shadow: { x: 2, y: -5, radiusX: 24, radiusY: 12 },
  model: (_, variant) => [
    ...[-9, 9].map((x) => post(x, -4, 13, EBONY, 1.8)),
    ...finish([ellipsoid([0, -12, 13], [17, 19, 2], EBONY)], { glows: true }),
    ...finish(
      [
        ellipsoid([0, -12, 15.5], [17, 19, 0.6], ([x, y]) =>
          Math.hypot(x / 17, (y + 12) / 19) > 0.82 ? 0x9c5038 : 0x7c3c34,
        ),
      ],
      { glows: true },
    ),
    ...teapot([variant * 2 - 3, -16, 16], [CELADON, PORCELAIN, 0xd88c48][variant], 1.1),
    cup(-9, -8, 16),
    cup(9, -9 - variant, 16),
    ellipsoid([0, -1, 16.4], [4.5, 4, 0.8], PORCELAIN),
    ...[-1.5, 1.5].map((x) => sphere([x, -1, 18], 1.6, [0xf09838, 0xf49ca8, 0x7cc050][variant])),
    ...stool(-21, -6),
    ...stool(21, -6),
  ],
};

export const CUSHION: Scenery = {
  name: "cushion",
  sheet: "bridges",
  footprint: [],
  variants: 2,
  model: (_, variant) => [
    ...finish(box([-7, -7, 0], [7, 7, 2], [0xa83838, 0x305888][variant]), { soft: true }),
    ellipsoid([0, 0, 2], [7, 7, 2.2], [0xd85048, 0x4c80b8][variant]),
    speck([0, 0, 4.4], GOLD, 2, 1),
  ],
};

/** Gold silk, painted with a plum branch or with hills. */
function silk(variant: number): Pattern {
  return ([x, , z]) => {
    if (z < 10 || z > 40 || Math.abs(wrapped(x + 8, 16) - 8) < 0.9 || Math.abs(x) > 31)
      return z > 4 && z < 7 ? LACQUER : EBONY;
    if (variant === 1) {
      const hills = [0x8cb8a0, 0x4c8c7c].findLast(
        (_, range) => z < 27 - range * 9 + noise(x + range * 50, 0, 7, 241) * 9,
      );
      return Math.hypot(x - 23, z - 34) < 3.4 ? LACQUER : (hills ?? 0xf8ecc8);
    }
    const fromBranch = Math.abs(z - 25 - x * 0.28 - 3 * Math.sin(x / 5));
    const bloom = noise(x, z, 2.2, 242);
    return fromBranch < 8 && bloom > 0.25 + fromBranch / 16
      ? bloom > 0.65
        ? 0xfee8ea
        : 0xe0506c
      : fromBranch < 1.1
        ? EBONY
        : 0xf4d488;
  };
}

export const SCREEN: Scenery = {
  name: "folding screen",
  sheet: "props",
  variants: 2,
  footprint: solid(4, 1),
  shadow: { x: 4, y: 1, radiusX: 34, radiusY: 6, outline: "square" },
  model: (_, variant) =>
    [0, 1, 2, 3].map((leaf) => {
      const hinge = (index: number, z: number): Vector => [index * 16 - 32, index % 2 ? -5 : 3, z];
      const paint = silk(variant);
      return {
        ...polygon([hinge(leaf, 0), hinge(leaf + 1, 0), hinge(leaf + 1, 43), hinge(leaf, 43)], paint),
        glows: leaf % 2 === 1,
        bright: true,
      };
    }),
};

export const FLOOR_LAMP: Scenery = {
  name: "floor lamp",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 0, y: 0, radiusX: 7, radiusY: 3 },
  model: () => [
    ellipsoid([0, 0, 1], [5, 4, 2], EBONY),
    post(0, 0, 20, EBONY, 1.1),
    ...finish(
      box([-5, -3, 20], [5, 3, 34], ([x, , z]) =>
        Math.abs(x) > 4 || z < 21.5 || z > 32.5 ? LACQUER : Math.abs(x) < 2 && Math.abs(z - 27) < 3 ? 0xfffbe0 : FLAME,
      ),
      { glows: true },
    ),
    sphere([0, 0, 36], 1.6, GOLD),
  ],
};

/** Hangs from the beam above the cell that it is put on. */
export const HANGING_LANTERN: Scenery = {
  name: "hanging lantern",
  sheet: "props",
  footprint: [],
  model: () => [
    capsule([0, 0, 70], [0, 0, 84], 0.5, 0.5, DARK_TIMBER),
    ...place(paperLantern([0, 0, 0]), { at: [0, 0, 62], scale: 1.5 }),
  ],
};

const BLUE_AND_WHITE: Pattern = ([x, , z]) => (noise(x, z, 2, 243) > 0.2 || z > 11.5 ? 0x4870b0 : PORCELAIN);

export const POTTED_TREE: Scenery = {
  name: "potted tree",
  sheet: "props",
  variants: 3,
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 10, radiusY: 4 },
  model: (dice, variant) => [
    { ...ellipsoid([0, 0, 6.5], [7, 6, 7], BLUE_AND_WHITE), bright: true },
    ...chain(
      [
        [0, 0, 12],
        [3, 0, 19],
        [-2, 0, 25],
        [0, 0, 32],
      ],
      1.7,
      1,
      BARK,
    ),
    ...(
      [
        [-7, 0, 24],
        [7, 0, 27],
        [0, 0, 35],
      ] as const
    ).flatMap((at) => bough(dice, at, [5, 4, 1.6], [EVERGREEN, PINK, SCARLET][variant], 0.4)),
  ],
};

const GINGER: Pattern = ([x], [, , up]) => (up > 0.2 && wrapped(x, 4) < 1.4 ? 0xc06c2c : 0xf0a048);

export const SLEEPING_CAT: Scenery = {
  name: "sleeping cat",
  sheet: "props",
  variants: 2,
  frameMs: 1100,
  footprint: solid(1, 1),
  shadow: { x: 1, y: 1, radiusX: 11, radiusY: 4 },
  model: (_, breath) => [
    ellipsoid([1, -1, 3], [7.5, 5, 4 + breath], GINGER),
    { ...sphere([-5, 4, 4], 4, 0xf8b868), bright: true },
    ...bothSides((side) => [
      capsule([-5 + side * 2.4, 4, 7], [-5 + side * 3.2, 4, 10], 1.5, 0.5, 0xf0a048),
      speck([-5 + side * 2, 7.4, 5], EBONY, 2, 1),
    ]),
    ...chain(
      [
        [8, 1, 1],
        [7, 6, 1],
        [2, 8, 1 + breath * 2],
      ],
      1.5,
      1.3,
      GINGER,
    ),
  ],
};
