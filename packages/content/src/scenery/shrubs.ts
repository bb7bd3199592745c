import type { Color } from "../baker/color.ts";
import { capsule, chain, finish, type Shape, sphere } from "../baker/shapes.ts";
import type { Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { bough, FRESH, GREEN, type Leaves } from "./foliage.ts";
import { DARK_TIMBER } from "./materials.ts";
import { type Scenery, solid } from "./scenery.ts";

function shrub(name: string, leaves: Leaves, blooms: readonly Color[]): Scenery {
  const flowers = (dice: Dice, color: Color): Shape[] =>
    Array.from({ length: 12 }, (_, index) => {
      const [x, row] = [(index % 4) * 5 - 7.5, Math.floor(index / 4)];
      return sphere(
        [x * (1.1 - row * 0.25) + dice.between(-1.5, 1.5), 10, 9 + row * 5.5 + dice.between(-2, 2)],
        1.15,
        color,
      );
    });
  return {
    name,
    sheet: "props",
    variants: 3,
    footprint: solid(1, 1),
    shadow: { x: 2, y: 1, radiusX: 13, radiusY: 5, outline: "leafy" },
    model: (dice, variant) => [
      ...bough(dice, [dice.between(-2, 2), -3, 9], [6, 5, 5], leaves, 0.2),
      ...[-5, 5].flatMap((x) => bough(dice, [x, 1, dice.between(4, 6)], [4.5, 4, 3.5], leaves)),
      ...(blooms.length > 0 ? finish(flowers(dice, blooms[variant]), { glows: true, outlined: false }) : []),
    ],
  };
}

export const BUSH = shrub("bush", FRESH, []);
export const AZALEA = shrub("azalea", GREEN, [0xf888b0, 0xfcf0e4, 0xf86858]);

export const REEDS: Scenery = {
  name: "reeds",
  sheet: "props",
  variants: 3,
  footprint: [],
  model: (dice) =>
    Array.from({ length: 8 }, (_, index) => {
      const x = (index - 3.5) * 1.6;
      const y = dice.between(-4, 4);
      const tip: Vector = [x * 1.7 + dice.between(-2, 2), y, dice.between(12, 24)];
      const blade = chain([[x, y, 0], [x * 1.15, y, tip[2] * 0.6], tip], 0.9, 0.5, FRESH[index % 4]);
      const head = index % 3 === 1 ? [capsule(tip, [tip[0], y, tip[2] + 3], 1.1, 1.1, DARK_TIMBER)] : [];
      return finish([...blade, ...head], { glows: true, outlined: false });
    }).flat(),
};
