import { capsule, ellipsoid, finish, type Pattern, type Shape } from "../../baker/shapes.ts";
import { cosDegrees, dot, sinDegrees, type Vector } from "../../baker/space.ts";
import { EVERGREEN } from "../../scenery/foliage.ts";
import { BARK } from "../../scenery/materials.ts";
import { type Scenery, solid } from "../../scenery/scenery.ts";
import { noise } from "../../terrain/noise.ts";
import { toneOf } from "../mural.ts";
import { SNOW_TONES } from "./snow.ts";

/** Snow lies on whatever faces the sky. Leaves and roof tiles carry their own light, which the snow takes over. */
export function underSnow(shapes: readonly Shape[], steepest = 0.55): Shape[] {
  return shapes.map((shape) => {
    const paint: Pattern = (point, normal) => {
      const color = typeof shape.paint === "number" ? shape.paint : shape.paint(point, normal);
      if (color === undefined || normal[2] + noise(point[0], point[1] + point[2], 6, 341) * 0.2 < steepest)
        return color;
      if (!shape.glows) return SNOW_TONES[3];
      const green = (color >> 8) & 255;
      return color >> 16 > 0xc0 ? color : toneOf(SNOW_TONES, 0.9 + green / 52);
    };
    return { ...shape, paint };
  });
}

export function snowed(kind: Scenery, steepest?: number): Scenery {
  return {
    ...kind,
    name: `snowy ${kind.name}`,
    model: (dice, variant) => underSnow(kind.model(dice, variant), steepest),
  };
}

const SUNWARD: Vector = [-0.7, 0.2, 0.65];

export const FIR: Scenery = {
  name: "snowy fir",
  sheet: "trees",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 8, y: 0, radiusX: 22, radiusY: 8, outline: "leafy" },
  outlineDepth: 7,
  model(dice, variant) {
    const tiers = 4 + variant;
    const boughs = Array.from({ length: tiers }, (_, tier) => {
      const [reach, z] = [7 + (tiers - 1 - tier) * 3.1, 24 + tier * 11];
      const count = Math.round(reach * 0.5) + 3;
      return Array.from({ length: count }, (_, index) => {
        const angle = ((index + tier / 2) * 360) / count + dice.between(-8, 8);
        const out = reach * dice.between(0.85, 1.1);
        const tip = (share: number, height: number): Vector => [
          cosDegrees(angle) * out * share,
          sinDegrees(angle) * out * share * 0.8,
          height,
        ];
        const side = -cosDegrees(angle) * 0.7;
        return [
          capsule([0, 0, z], tip(1, z - 13), 4.6, 1.6, (_, normal) =>
            toneOf(EVERGREEN, 1 + side + dot(normal, SUNWARD) * 1.2),
          ),
          capsule([0, 0, z + 5], tip(dice.between(0.6, 0.85), z - 6), 2, 2.9, (_, normal) =>
            toneOf(SNOW_TONES, 2.4 + side + dot(normal, SUNWARD) * 1.5),
          ),
        ];
      });
    });
    return [
      capsule([0, 0, 1], [0, 0, 20], 3.4, 2.6, BARK),
      ellipsoid([0, 1, 0], [6, 4, 2], SNOW_TONES[3]),
      ...finish(boughs.flat(2), { glows: true }),
    ];
  },
};

export const ICE_SPIKES: Scenery = {
  name: "ice spikes",
  sheet: "props",
  variants: 3,
  footprint: solid(1, 1),
  shadow: { x: 3, y: 0, radiusX: 12, radiusY: 4 },
  model: (dice) =>
    finish(
      [0, -6, 6, -2].map((x, index) =>
        capsule(
          [x, index * 2 - 3, 1],
          [x * 1.7, index * 2 - 3, dice.between(22, 30) - index * 5],
          3.6,
          0.5,
          (_, [east]) => (east < -0.35 ? 0xe4f8ff : east < 0.35 ? 0x94d8f4 : 0x5898d8),
        ),
      ),
      { glows: true },
    ),
};
