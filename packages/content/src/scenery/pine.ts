import { chain, type Shape } from "../baker/shapes.ts";
import { add, type Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { bough, EVERGREEN, trunk } from "./foliage.ts";
import { BARK } from "./materials.ts";
import { type Scenery, solid } from "./scenery.ts";

/** A mountain pine: a crooked stem that holds flat pads of needles to alternate sides. */
export function pineModel(dice: Dice): Shape[] {
  const side = dice.pick([-1, 1]);
  const tiers = dice.whole(4, 5);
  const stem = Array.from(
    { length: tiers },
    (_, tier): Vector => [side * Math.sin(tier * 1.3 + 0.6) * 5, 0, 28 + tier * 13],
  );
  const pads = stem.flatMap((joint, tier) => {
    const isTop = tier === tiers - 1;
    const reach = isTop ? 0 : (tier % 2 === 0 ? side : -side) * (17 - tier * 2.5);
    const centre = add(joint, [reach, dice.between(-2, 4), 4]);
    const radius = dice.between(13, 15) - tier * 0.9;
    return [
      ...chain([add(joint, [0, 0, -5]), add(centre, [0, 0, -3])], 2, 1.2, BARK),
      ...bough(dice, centre, [radius, radius * 0.6, 3.4], EVERGREEN, tier * 0.1),
      ...(isTop ? [] : bough(dice, add(joint, [-reach * 0.6, -6, 3]), [8, 5, 2.6], EVERGREEN, -0.4)),
    ];
  });
  return [...trunk(dice, 3.8, stem[0], []), ...chain(stem, 2.8, 1.6, BARK), ...pads];
}

export const PINE: Scenery = {
  name: "pine",
  sheet: "trees",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 4, y: -1, radiusX: 24, radiusY: 9, outline: "leafy" },
  model: pineModel,
};
