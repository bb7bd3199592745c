import { type Color, mix } from "../baker/color.ts";
import { box, capsule, finish, place, polygon, type Shape } from "../baker/shapes.ts";
import { HEIGHT_SQUASH, type Vector } from "../baker/space.ts";
import { noise } from "../terrain/noise.ts";
import { DARK_TIMBER, FLAME, GOLD, LACQUER, MASONRY, TIMBER, wrapped } from "./materials.ts";

export const WHITEWASH: Color = 0xf2ead6;
export const OCHRE: Color = 0xe8c488;
const INDOORS: Color = 0x3a2834;

/** What fills the space between two posts. `x` is from the bay's middle and `y` up from the floor, in screen pixels. */
export type Bay = (x: number, y: number) => Color | undefined;

export const BLANK: Bay = () => undefined;

export const WINDOW: Bay = (x, y) => {
  if (Math.abs(x) > 7 || y < 11 || y > 25) return undefined;
  if (Math.abs(x) > 6 || y < 12 || y > 24) return DARK_TIMBER;
  return wrapped(x + 0.4, 3) < 1 || wrapped(y, 4) < 1 ? TIMBER : FLAME;
};

export const MOON_WINDOW: Bay = (x, y) => {
  const reach = Math.hypot(x, y - 17);
  if (reach > 7.5) return undefined;
  return reach > 6.2 ? DARK_TIMBER : wrapped(x + y, 4) < 1 || wrapped(x - y, 4) < 1 ? TIMBER : INDOORS;
};

/** Double doors between red paper couplets. */
export const DOOR: Bay = (x, y) => {
  const side = Math.abs(x);
  if (side > 10 && side < 13 && y > 8 && y < 25) return side > 11 && side < 12 && wrapped(y, 3) < 1 ? GOLD : LACQUER;
  if (side > 9 || y > 27) return undefined;
  if (side > 8 || y > 26 || (x > 0 && x < 1)) return INDOORS;
  return Math.hypot(side - 3, y - 13) < 1.3 ? GOLD : wrapped(side, 3) < 1 ? 0x7c3028 : 0x983c2c;
};

export const DOORWAY: Bay = (x, y) => {
  if (Math.abs(x) > 10 || y > 28) return undefined;
  if (Math.abs(x) > 9) return DARK_TIMBER;
  return y > 18 && wrapped(x + 9, 6) > 1 ? 0x4468a8 : y < 3 ? 0x5c4038 : INDOORS;
};

interface Storey {
  /** The middle of the front wall's foot. */
  at: Vector;
  halfWidth: number;
  depth: number;
  height: number;
  plaster: Color;
  posts: Color;
  bays: readonly Bay[];
}

/** The camera never sees a side wall, so a storey is its front wall and its posts. */
export function storey({ at, halfWidth, depth, height, plaster, posts, bays }: Storey): Shape[] {
  const bayWidth = (2 * halfWidth) / bays.length;
  const paint = ([x, , z]: Vector): Color => {
    const y = z * HEIGHT_SQUASH;
    const bay = Math.min(bays.length - 1, Math.floor((x + halfWidth) / bayWidth));
    const brick = wrapped(y, 3) < 1 || wrapped(x + Math.floor(y / 3) * 3, 7) < 1 ? 0x84828c : 0xa4a0a0;
    const wall = y < 6 ? brick : noise(x, y, 5, 7) * 5 + 6 > y ? mix(plaster, 0x8c8478, 0.2) : plaster;
    const color = bays[bay](x - Math.round((bay + 0.5) * bayWidth - halfWidth), y) ?? wall;
    return z > height - 14 ? mix(color, 0x3a2a6a, 0.3) : color;
  };
  const front = polygon(
    [
      [-halfWidth, 0, 0],
      [halfWidth, 0, 0],
      [halfWidth, 0, height],
      [-halfWidth, 0, height],
    ],
    paint,
  );
  const columns = Array.from({ length: bays.length + 1 }, (_, index) =>
    post(index * bayWidth - halfWidth, 0, height - 2, posts),
  );
  const core = box([-halfWidth, -depth, 0], [halfWidth, -0.5, height - 2], plaster);
  return place([...finish([front], { glows: true }), ...columns, ...core], { at });
}

export function post(x: number, y: number, height: number, color: Color, radius = 2): Shape {
  return capsule([x, y, 1], [x, y, height], radius, radius, color);
}

/** A stone platform with a step in front. */
export function plinth(halfWidth: number, depth: number, height: number): Shape[] {
  return [
    ...box([-halfWidth, -depth, 0], [halfWidth, 2, height], MASONRY),
    ...box([-13, 2, 0], [13, 8, height / 2], MASONRY),
  ];
}
