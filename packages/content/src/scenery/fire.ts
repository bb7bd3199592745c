import { capsule, ellipsoid, finish, type Pattern, place, type Shape, speck } from "../baker/shapes.ts";
import type { Vector } from "../baker/space.ts";
import { wave } from "../creatures/look.ts";
import { FIRE } from "../effects/effect.ts";
import { type Scenery, solid } from "./scenery.ts";

/** For scenery whose variants are the frames of a fire. */
export const FLICKER = { variants: 4, frameMs: 140 };

export function flames(at: Vector, scale: number, frame: number): Shape[] {
  const phase = frame / FLICKER.variants;
  const heat: Pattern = ([x, , z]) => FIRE[Math.min(3, Math.floor(Math.hypot(x * 0.52, (z - 1) * 0.22)))];
  const tongues = [-1, 0, 1].map((side) => {
    const height = (side === 0 ? 15 : 9) + 2.6 * wave(phase + side * 0.37);
    return capsule([side * 2.4, 0, 2], [side * 4 + 1.6 * wave(phase + 0.25 + side * 0.2), 0, height], 3.2, 0.5, heat);
  });
  const ember = ellipsoid([3 * wave(phase * 1.5), 0, 18 + phase * 9], [0.8, 0.8, 0.8], FIRE[1]);
  return place(finish([...tongues, ember], { glows: true, outlined: false }), { at, scale });
}

const BRONZE = 0x8c7448;

export const BRAZIER: Scenery = {
  name: "brazier",
  sheet: "props",
  ...FLICKER,
  footprint: solid(1, 1),
  shadow: { x: 0, y: 0, radiusX: 9, radiusY: 4 },
  model: (_, frame) => [
    ...[
      [-6, 2],
      [6, 2],
      [0, -5],
    ].map(([x, y]) => capsule([x, y, 0], [x / 2, y / 2, 10], 1.1, 1.4, 0x4c4450)),
    ellipsoid([0, 0, 13], [7.5, 6.5, 5], ([, , z]) => (z > 14.5 ? undefined : z > 13 ? 0xe8b458 : BRONZE)),
    ...finish([ellipsoid([0, 0, 13.5], [6, 5, 1.5], 0x9c3028)], { glows: true }),
    speck([0, 6.5, 10.5], 0xe8b458, 2, 1),
    ...flames([0, 0, 14], 1, frame),
  ],
};
