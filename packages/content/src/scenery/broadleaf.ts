import type { Shape } from "../baker/shapes.ts";
import { cosDegrees, sinDegrees, type Vector } from "../baker/space.ts";
import type { Dice } from "../terrain/noise.ts";
import { AMBER, bough, FRESH, GREEN, type Leaves, PINK, SCARLET, trunk } from "./foliage.ts";
import { type Scenery, solid } from "./scenery.ts";

/** In model pixels. */
interface Habit {
  trunkRadius: number;
  crownBase: number;
  crownHeight: number;
  spread: number;
  boughRadius: number;
}

function crownedTree(dice: Dice, habit: Habit, leaves: Leaves): Shape[] {
  const size = dice.between(0.9, 1.1);
  const lean = dice.between(-4, 4);
  const tiers = [
    { count: 5, reach: 1, height: 0, brightness: -0.35 },
    { count: 4, reach: 0.62, height: 0.55, brightness: 0 },
    { count: 1, reach: 0.12, height: 1, brightness: 0.25 },
  ];
  const boughs = tiers.flatMap(({ count, reach, height, brightness }) => {
    const start = dice.between(40, 68);
    return Array.from({ length: count }, (_, index) => {
      const angle = start + (index * 360) / count + dice.between(-12, 12);
      const out = habit.spread * reach * size * dice.between(0.85, 1.15);
      const z = habit.crownBase + habit.crownHeight * height * size + dice.between(-3, 3);
      const centre: Vector = [lean + cosDegrees(angle) * out, sinDegrees(angle) * out * 0.6, z];
      return { centre, brightness: brightness - centre[0] / 70 };
    });
  });
  const limbTips = boughs.slice(0, 7).map(({ centre }) => centre);
  return [
    ...trunk(dice, habit.trunkRadius, [lean, 0, habit.crownBase * 0.45], limbTips),
    ...boughs.flatMap(({ centre, brightness }) => {
      const radius = habit.boughRadius * size * dice.between(0.85, 1.15);
      return bough(dice, centre, [radius, radius * 0.9, radius * 0.72], leaves, brightness);
    }),
  ];
}

function species(name: string, habit: Habit, leaves: Leaves, variants: number): Scenery {
  const reach = habit.spread + habit.boughRadius;
  return {
    name,
    sheet: "trees",
    variants,
    footprint: solid(1, 1),
    shadow: { x: 4, y: -1, radiusX: reach - 3, radiusY: Math.round(reach * 0.38), outline: "leafy" },
    model: (dice) => crownedTree(dice, habit, leaves),
  };
}

const BROAD: Habit = { trunkRadius: 4.6, crownBase: 42, crownHeight: 29, spread: 20, boughRadius: 12 };
const UPRIGHT: Habit = { trunkRadius: 3.4, crownBase: 37, crownHeight: 36, spread: 14, boughRadius: 10 };
const SPREADING: Habit = { trunkRadius: 3.6, crownBase: 40, crownHeight: 22, spread: 21, boughRadius: 9 };

export const CAMPHOR = species("camphor", BROAD, GREEN, 4);
export const ELM = species("elm", UPRIGHT, FRESH, 3);
export const MAPLE = species("maple", { ...BROAD, trunkRadius: 3.8, boughRadius: 10 }, SCARLET, 3);
export const GINKGO = species("ginkgo", UPRIGHT, AMBER, 3);
export const PEACH = species("peach", SPREADING, PINK, 4);
