import { box, capsule, ellipsoid, finish, type Pattern, polygon, type Shape, sphere } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import { noise } from "../terrain/noise.ts";
import { BARK, DARK_TIMBER, FLAME, STONE, STRAW, TIMBER, wrapped } from "./materials.ts";
import { CELL_DEPTH, type Scenery, solid } from "./scenery.ts";
import { post } from "./walls.ts";

const THATCH: Pattern = ([x, , z]) => (noise(x * 3, z * 0.6, 3, 9) > 0.25 ? 0xc09848 : STRAW);

export const HAYSTACK: Scenery = {
  name: "haystack",
  sheet: "props",
  footprint: solid(2, 1),
  shadow: { x: 3, y: -1, radiusX: 18, radiusY: 7 },
  model: () => [
    ellipsoid([0, -4, 8], [14, 12, 12], THATCH),
    capsule([0, -4, 17], [0, -4, 31], 11.5, 2, THATCH),
    post(0, -4, 38, DARK_TIMBER, 0.9),
  ],
};

export const SCARECROW: Scenery = {
  name: "scarecrow",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 8, radiusY: 3 },
  model: () => [
    post(0, 0, 20, DARK_TIMBER, 1),
    capsule([-11, 0, 23], [11, 0, 25], 1.3, 1.3, STRAW),
    capsule([-6, 0, 23], [6, 0, 24], 2.4, 2.4, 0x4474b4),
    capsule([0, 0, 22], [0, 0, 15], 3.4, 4.2, 0x4474b4),
    sphere([0, 1, 29], 3.4, 0xf4e8cc),
    ellipsoid([0, -1, 33], [8, 5, 1.4], STRAW),
    sphere([0, -1, 35], 2.4, STRAW),
  ],
};

export const SIGNPOST: Scenery = {
  name: "signpost",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 8, radiusY: 3 },
  model: () => [
    post(0, 0, 30, DARK_TIMBER, 1.5),
    ...[1, -1].map((side) => {
      const z = 21 + side * 4.5;
      const corners = [
        [-6, -3.5],
        [8, -3.5],
        [12, 0],
        [8, 3.5],
        [-6, 3.5],
      ];
      const board = corners.map(([x, up]): Vector => [x * side, 2, z + up]);
      return polygon(board, ([x, , up]) =>
        Math.abs(up - z) < 1.2 && wrapped(x, 4) < 2.6 && Math.abs(x - side) < 6 ? DARK_TIMBER : 0xe8c488,
      );
    }),
  ],
};

export const CAMPFIRE: Scenery = {
  name: "campfire",
  sheet: "props",
  footprint: solid(1, 1),
  shadow: { x: 0, y: 0, radiusX: 11, radiusY: 6 },
  model: () => [
    ...[0, 45, 90, 135, 180, 225, 270, 315].map((angle) =>
      sphere([cosDegrees(angle) * 8, sinDegrees(angle) * 8, 1], 2.3, STONE),
    ),
    ...[-1, 1].map((side) => capsule([side * 5, 3, 1], [-side * 2, -2, 4], 1.4, 1.4, BARK)),
    ...finish([capsule([0, 0, 5], [1, 0, 15], 3.8, 0.5, 0xf47838), capsule([0, 3, 6], [0, 3, 11], 2, 0.5, FLAME)], {
      glows: true,
      outlined: false,
    }),
  ],
};

/** A fence post with rails to the posts east and north of it: bit 1 and bit 2 of the variant. */
export const FENCE: Scenery = {
  name: "fence",
  sheet: "props",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 6, radiusY: 2 },
  model(_, variant): Shape[] {
    const rails = (x: number, y: number): Shape[] =>
      [6, 12].map((z) => capsule([0, 0, z], [x, y, z], 1.1, 1.1, 0xc89c60));
    return [
      ...box([-2, -1, 0], [2, 2, 16], TIMBER),
      ...(variant & 1 ? rails(14, 0) : []),
      ...(variant & 2 ? rails(0, -CELL_DEPTH) : []),
    ];
  },
};
