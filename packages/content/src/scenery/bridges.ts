import { box, capsule, chain, ellipsoid, finish, type Pattern, polygon, type Shape, sphere } from "../baker/shapes.ts";
import type { Vector } from "../baker/space.ts";
import { hash } from "../terrain/noise.ts";
import { DARK_TIMBER, GOLD, LACQUER, MASONRY, STRAW, TIMBER, wrapped } from "./materials.ts";
import { CELL_DEPTH, type Scenery } from "./scenery.ts";
import { post } from "./walls.ts";

const PLANK_TONES = [0xc89c60, 0xbc8c54, 0xd4ac70];

function planks(axis: 0 | 1, width: number): Pattern {
  return (point) =>
    wrapped(point[axis], width) < width / 6
      ? 0x8a5c3a
      : PLANK_TONES[Math.floor(hash(Math.floor(point[axis] / width), 0, 3) * 3)];
}

const HALF_SPAN = 86;
const STATIONS = Array.from({ length: 17 }, (_, index) => (index / 8 - 1) * HALF_SPAN);
const [FAR_SIDE, NEAR_SIDE] = [-1.75 * CELL_DEPTH, 1.85 * CELL_DEPTH];

function hump(x: number): number {
  return 11 * Math.cos((x / HALF_SPAN) * (Math.PI / 2)) ** 1.4 || 0;
}

function railing(y: number): Shape[] {
  const rail = (height: number): Vector[] => STATIONS.map((x) => [x, y, hump(x) + height]);
  return [
    ...chain(rail(11), 1.4, 1.4, LACQUER),
    ...chain(rail(5), 0.9, 0.9, LACQUER),
    ...STATIONS.filter((_, index) => index % 2 === 0).flatMap((x) => [
      capsule([x, y, hump(x)], [x, y, hump(x) + 13], 1.9, 1.9, LACQUER),
      sphere([x, y, hump(x) + 16], 2, GOLD),
    ]),
  ];
}

/** The stone side, with three arches through which the water shows. */
const ARCHES: Pattern = (point, normal) => {
  const [x, , z] = point;
  const reach = Math.min(
    ...[-36, 0, 36].map((middle) => Math.hypot(x - middle, (z + 13) * (middle === 0 ? 0.82 : 1.05))),
  );
  if (reach < 14) return z > -7 ? 0x2c5878 : 0x3a7ca0;
  return reach < 16.5 ? 0xe0dac8 : z < -13 + Math.max(0, Math.abs(x) - 56) * 0.45 ? undefined : MASONRY(point, normal);
};

/** Carries a road east and west over water up to eight cells wide. It is put on its middle cell. */
export const ARCHED_BRIDGE: Scenery = {
  name: "arched bridge",
  sheet: "bridges",
  footprint: [
    [-5, -2, 11, 1],
    [-5, 2, 11, 1],
  ],
  deck: [-5, -1, 11, 3],
  outlineDepth: 9,
  model: () => [
    ...STATIONS.slice(1).flatMap((east, index) => {
      const west = STATIONS[index];
      const at = (x: number, y: number, z = hump(x)): Vector => [x, y, z];
      const deck = polygon(
        [at(west, FAR_SIDE), at(east, FAR_SIDE), at(east, NEAR_SIDE), at(west, NEAR_SIDE)],
        planks(0, 6),
      );
      const side = polygon(
        [at(west, NEAR_SIDE), at(east, NEAR_SIDE), at(east, NEAR_SIDE, -13), at(west, NEAR_SIDE, -13)],
        ARCHES,
      );
      return [...finish([deck], { glows: true }), side];
    }),
    ...railing(FAR_SIDE + 1),
    ...railing(NEAR_SIDE - 1),
  ],
};

/** Planks on piles, north and south, for a jetty or a crossing. It is put on its middle cell. */
export const BOARDWALK: Scenery = {
  name: "boardwalk",
  sheet: "bridges",
  footprint: [],
  deck: [-1, -4, 3, 9],
  model: () => [
    ...finish(
      box([-24, -4.6 * CELL_DEPTH, -3], [24, 4.3 * CELL_DEPTH, 1], (point, normal) =>
        point[2] < 0.9 ? DARK_TIMBER : planks(1, 10.45)(point, normal),
      ),
      { glows: true },
    ),
    ...[-4.4, -2.2, 0, 2.1, 4.2].flatMap((row) =>
      [-25, 25].map((x) => capsule([x, row * CELL_DEPTH, -6], [x, row * CELL_DEPTH, 8], 2.2, 2.2, TIMBER)),
    ),
  ],
};

export const SAMPAN: Scenery = {
  name: "sampan",
  sheet: "props",
  footprint: [],
  shadow: { x: 1, y: 2, radiusX: 27, radiusY: 6 },
  model: () => [
    ellipsoid([0, 0, 3], [27, 10, 3], ([x, y]) => (Math.hypot(x / 23, y / 7) < 1 ? DARK_TIMBER : TIMBER)),
    ...[-1, 1].map((side) => capsule([side * 21, 0, 3], [side * 29, 0, 8], 3, 1.4, TIMBER)),
    capsule([-7, 0, 7], [3, 0, 7], 7.5, 7.5, ([x]) => (wrapped(x, 4) < 1 ? TIMBER : STRAW)),
    post(17, 0, 24, DARK_TIMBER, 0.7),
  ],
};
