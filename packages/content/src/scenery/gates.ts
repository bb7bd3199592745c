import { box, capsule, ellipsoid, finish, polygon, type Shape } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import { plaque } from "./houses.ts";
import { paperLantern } from "./lanterns.ts";
import { GOLD, LACQUER, MOSSY_STONE, STONE, wrapped } from "./materials.ts";
import { JADE, roof, SLATE } from "./roof.ts";
import { DOORWAY_FOOTPRINT, GATEPOSTS, type Scenery } from "./scenery.ts";
import { post } from "./walls.ts";

function paintedBeam(halfWidth: number, z: number): Shape[] {
  const beam = box([-halfWidth, -2, z], [halfWidth, 2, z + 5], ([x]) => {
    const along = wrapped(Math.abs(x), 12);
    return along < 1 ? GOLD : along < 6 ? 0x3868a8 : 0x3a9078;
  });
  return finish(beam, { glows: true });
}

export const PAIFANG: Scenery = {
  name: "paifang",
  sheet: "buildings",
  footprint: GATEPOSTS,
  shadow: { x: 5, y: 0, radiusX: 46, radiusY: 6, outline: "square" },
  model: () => [
    ...[-1, 1].flatMap((side) => [
      ...box([side * 32 - 6, -6, 0], [side * 32 + 6, 5, 9], STONE),
      post(side * 32, 0, 68, LACQUER, 3.2),
      ...roof({ at: [side * 35, 0, 65], halfWidth: 16, halfDepth: 10, rise: 9, halfRidge: 6, tiles: JADE }),
      ...paperLantern([side * 44, 2, 46]),
    ]),
    ...paintedBeam(46, 53),
    ...box([-19, -2, 58], [19, 1, 80], LACQUER),
    ...plaque(3, 61, 13),
    ...roof({ at: [0, 0, 80], halfWidth: 29, halfDepth: 12, rise: 12, halfRidge: 16, tiles: JADE }),
  ],
};

const RING_RADIUS = 26;
const VEIL_TONES = [0x5868d0, 0x68a0ec, 0x98dcf4, 0xe0fcf8];

function ringPoint(degrees: number, y: number): Vector {
  return [cosDegrees(degrees) * RING_RADIUS, y, 25 + sinDegrees(degrees) * RING_RADIUS * 1.15];
}

/** A round stone gate filled with a whirl of light: the look of a portal. */
export const MOON_GATE: Scenery = {
  name: "moon gate",
  sheet: "buildings",
  footprint: DOORWAY_FOOTPRINT,
  shadow: { x: 4, y: -8, radiusX: 42, radiusY: 10 },
  model() {
    const angles = Array.from({ length: 24 }, (_, index) => index * 15);
    const veil = polygon(
      angles.map((degrees) => ringPoint(degrees, -13)),
      ([x, , z]) => {
        const reach = Math.hypot(x, (z - 25) / 1.15);
        const whirl = Math.sin(Math.atan2(z - 25, x) * 3 + reach * 0.42);
        return VEIL_TONES[Math.max(0, Math.min(3, Math.round(3 - reach / 9 + whirl * 0.8)))];
      },
    );
    return [
      ...finish([veil], { glows: true }),
      ...angles.map((degrees, index) =>
        capsule(ringPoint(degrees, -12), ringPoint(degrees + 15, -12), 4, 4, index % 2 ? STONE : 0xa09ca0),
      ),
      ...[-1, 1].flatMap((side) => [
        ...box([side * 32 - 6, -18, 0], [side * 32 + 6, -8, 60], MOSSY_STONE),
        ellipsoid([side * 32, 0, 6], [7, 7, 8], MOSSY_STONE),
      ]),
      ...roof({ at: [0, -13, 62], halfWidth: 44, halfDepth: 11, rise: 11, halfRidge: 32, tiles: SLATE }),
    ];
  },
};
