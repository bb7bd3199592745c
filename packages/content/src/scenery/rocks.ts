import { capsule, ellipsoid, finish, place, polygon, type Shape } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { bough, EVERGREEN } from "./foliage.ts";
import { BARK, MOSSY_STONE, TIMBER } from "./materials.ts";
import { pineModel } from "./pine.ts";
import { DOORWAY_FOOTPRINT, type Scenery, solid } from "./scenery.ts";

const FACETS = 7;

/** A faceted stone: rings of corners, narrowing upwards, joined by triangles. */
function stone(dice: Dice, [x, y]: readonly [number, number], radius: number, height: number): Shape[] {
  const start = dice.between(0, 360);
  const rings = [
    [0.92, 0],
    [1, 0.42],
    [0.62, 0.88],
    [0, 1],
  ].map(([width, level]) =>
    Array.from({ length: FACETS }, (_, index): Vector => {
      const angle = start + ((index + level * 0.6) * 360) / FACETS;
      const reach = radius * width * dice.between(0.85, 1.12);
      const z = height * level * (width === 0 ? 1 : dice.between(0.88, 1.1));
      return [x + cosDegrees(angle) * reach, y + sinDegrees(angle) * reach, z];
    }),
  );
  return rings.slice(1).flatMap((upper, level) =>
    upper.flatMap((corner, index) => {
      const [lower, next] = [rings[level], (index + 1) % FACETS];
      return [
        polygon([lower[index], lower[next], corner], MOSSY_STONE),
        polygon([lower[next], upper[next], corner], MOSSY_STONE),
      ];
    }),
  );
}

export const ROCK: Scenery = {
  name: "rock",
  sheet: "props",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 2, y: 0, radiusX: 12, radiusY: 6 },
  model: (dice) => [...stone(dice, [0, -3], 9, dice.between(10, 16)), ...stone(dice, [dice.pick([-7, 7]), 4], 4, 5)],
};

export const BOULDER: Scenery = {
  name: "boulder",
  sheet: "props",
  variants: 3,
  footprint: solid(2, 2),
  shadow: { x: 3, y: -5, radiusX: 21, radiusY: 11 },
  model: (dice) => [
    ...stone(dice, [-2, -16], 15, dice.between(24, 34)),
    ...stone(dice, [9, -5], 9, dice.between(11, 18)),
    ...stone(dice, [-10, 0], 6, 8),
  ],
};

/** A limestone spire with a pine clinging to its top. */
export const CRAG: Scenery = {
  name: "crag",
  sheet: "buildings",
  variants: 3,
  footprint: solid(4, 2),
  shadow: { x: 6, y: -8, radiusX: 40, radiusY: 16 },
  outlineDepth: 7,
  model(dice) {
    const height = dice.between(78, 108);
    const side = dice.pick([-1, 1]);
    return [
      ...stone(dice, [-3 * side, -24], 19, height),
      ...stone(dice, [17 * side, -14], 14, height * 0.62),
      ...stone(dice, [-19 * side, -9], 12, height * 0.4),
      ...stone(dice, [2, -3], 10, 18),
      ...place(pineModel(dice), { at: [-3 * side, -22, height - 6], scale: 0.5 }),
      ...bough(dice, [17 * side, -12, height * 0.6], [8, 6, 3], EVERGREEN, 0.5),
      ...bough(dice, [-10 * side, 2, 5], [7, 5, 4], EVERGREEN, 0.5),
    ];
  },
};

export const LOG: Scenery = {
  name: "log",
  sheet: "props",
  footprint: solid(2, 1),
  shadow: { x: 2, y: 1, radiusX: 18, radiusY: 5 },
  model: () => [
    capsule([-11, -3, 5], [11, 1, 5], 5, 5.4, (point, normal) => (point[0] > 12.5 ? TIMBER : BARK(point, normal))),
    capsule([-3, -2, 8], [-6, -2, 15], 2, 1.3, BARK),
  ],
};

/** A dark mouth between leaning stones, set against a cliff. */
export const CAVE: Scenery = {
  name: "cave",
  sheet: "buildings",
  footprint: DOORWAY_FOOTPRINT,
  shadow: { x: 3, y: -6, radiusX: 46, radiusY: 12 },
  outlineDepth: 7,
  model: (dice) => [
    ...finish(
      [
        ellipsoid([0, -16, 8], [27, 4, 42], ([x, , z]) =>
          z < 0 ? undefined : Math.hypot(x, z * 0.6) < 17 ? 0x14101e : 0x2a2438,
        ),
      ],
      { glows: true },
    ),
    ...[-1, 1].flatMap((side) => [...stone(dice, [side * 31, -12], 13, 52), ...stone(dice, [side * 34, 1], 8, 15)]),
    ...[-17, 17, 0].flatMap((x) => place(stone(dice, [x, -10], 17, 20), { at: [0, 0, 46 - Math.abs(x) * 0.4] })),
    ...bough(dice, [-20, -4, 58], [9, 6, 4], EVERGREEN, 0.5),
  ],
};
