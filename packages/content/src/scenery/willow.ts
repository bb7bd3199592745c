import { chain, finish, type Pattern, type Shape } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import { type Dice, hash } from "../terrain/noise.ts";
import { bough, FRESH, trunk } from "./foliage.ts";
import { type Scenery, solid } from "./scenery.ts";

const CROWNS: readonly Vector[] = [
  [-15, 0, 56],
  [16, 0, 53],
  [1, -4, 70],
];

function strands(dice: Dice, [x, y, z]: Vector): Shape[] {
  return Array.from({ length: 26 }, (_, index) => {
    const angle = index * 13.85 + dice.between(-5, 5);
    const at = (reach: number, height: number): Vector => [
      x + cosDegrees(angle) * reach,
      y + sinDegrees(angle) * reach * 0.7,
      z + height,
    ];
    const length = dice.between(20, 42);
    const tone = 2.5 - cosDegrees(angle) * 0.7 + Math.min(0, sinDegrees(angle)) * 1.6 + (index % 2) * 0.9;
    const leaves: Pattern = ([, , height]) => {
      const light = tone + (height - z) / 36 + hash(index, Math.floor(height / 3), 5) * 0.7;
      return FRESH[Math.max(0, Math.min(4, Math.floor(light)))];
    };
    const reach = dice.between(14, 19);
    return chain([at(4, 7), at(reach * 0.7, 4), at(reach, -8), at(reach + 1, -length)], 1.9, 0.7, leaves);
  }).flat();
}

export const WILLOW: Scenery = {
  name: "willow",
  sheet: "trees",
  variants: 3,
  footprint: solid(1, 1),
  shadow: { x: 3, y: -1, radiusX: 30, radiusY: 11, outline: "leafy" },
  model: (dice) => [
    ...trunk(dice, 4.4, [dice.between(-4, 4), 0, 28], CROWNS),
    ...CROWNS.flatMap((centre) => [
      ...bough(dice, centre, [10, 8, 6], FRESH, 0.3),
      ...finish(strands(dice, centre), { glows: true }),
    ]),
  ],
};
