import { capsule, chain, finish, type Pattern, type Shape } from "../baker/shapes.ts";
import { add, between, cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { wrapped } from "./materials.ts";
import { type Scenery, solid } from "./scenery.ts";

const LEAF_TONES = [0x2c6a48, 0x3f8c4c, 0x62b058, 0x98d06c];

/** A fan of drooping blades, as a brush would draw it. */
function spray(dice: Dice, at: Vector, side: number, tone: number): Shape[] {
  const root = add(at, [side * dice.between(2, 5), dice.between(-3, 3), 2]);
  return [28, -12, -52].map((droop, index) => {
    const angle = droop + dice.between(-12, 12);
    const tip = add(root, [side * cosDegrees(angle), 0, sinDegrees(angle)], dice.between(8, 11));
    return capsule(between(root, tip, 0.25), tip, 1.5, 0.45, LEAF_TONES[Math.max(0, tone - (index === 2 ? 1 : 0))]);
  });
}

function culm(dice: Dice, x: number, y: number): Shape[] {
  const height = dice.between(62, 94);
  const lean = x * 1.3 + dice.between(-3, 3);
  const at = (part: number): Vector => [x + lean * part * part, y, height * part];
  const offset = dice.between(0, 11);
  const jointed: Pattern = ([, , z]) => (wrapped(z + offset, 11) < 1.3 ? 0xe0e8a0 : y > 0 ? 0x94c858 : 0x68a850);
  const sprays = [0.5, 0.6, 0.7, 0.8, 0.88, 0.95, 1].flatMap((part, index) =>
    spray(
      dice,
      at(part),
      (index + Math.round(offset)) % 2 ? 1 : -1,
      Math.min(3, Math.floor(part * 3.2 + dice.between(-0.6, 0.8))),
    ),
  );
  return [...chain([at(0), at(0.4), at(0.7), at(1)], 1.6, 0.8, jointed), ...finish(sprays, { glows: true })];
}

export const BAMBOO: Scenery = {
  name: "bamboo",
  sheet: "trees",
  variants: 4,
  footprint: solid(1, 1),
  shadow: { x: 3, y: 0, radiusX: 17, radiusY: 7, outline: "leafy" },
  model: (dice) =>
    [-7, -3.5, 0, 3.5, 7].flatMap((x, index) => culm(dice, x, (index % 2 ? 3 : -4) + dice.between(-2, 2))),
};
