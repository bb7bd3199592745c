import type { Color } from "../baker/color.ts";
import { chain, finish, type Pattern, place, polygon, type Shape, sphere } from "../baker/shapes.ts";
import type { Vector } from "../baker/space.ts";
import { GOLD, wrapped } from "./materials.ts";

/** From the gutters between rows of tiles to their sunlit backs. */
export type Tiles = readonly [Color, Color, Color, Color, Color];

export const SLATE: Tiles = [0x343a54, 0x465270, 0x5a6c88, 0x7890a4, 0xa0b4bc];
export const JADE: Tiles = [0x20484c, 0x2a6660, 0x3a8872, 0x5cac88, 0x94d0a4];
export const CLAY: Tiles = [0x6a3438, 0x94483c, 0xbc6644, 0xd88c54, 0xf0b874];

interface Roof {
  /** The middle of the roof, at the level of its eaves. */
  at: Vector;
  halfWidth: number;
  halfDepth: number;
  rise: number;
  /** Half the ridge's length; 0 makes a point, with a finial. */
  halfRidge: number;
  tiles: Tiles;
}

const ACROSS = [-1, -0.85, -0.65, -0.4, 0.4, 0.65, 0.85, 1];
const DOWN = [0, 0.3, 0.55, 0.8, 1];

/** A hipped roof that sags between ridge and eaves and turns up at the corners. */
export function roof({ at, halfWidth, halfDepth, rise, halfRidge, tiles }: Roof): Shape[] {
  const upturn = 4 + halfWidth * 0.11;
  const pointAt = (east: number, south: number, down: number): Vector => [
    east * (halfRidge + (halfWidth - halfRidge) * down),
    south * halfDepth * down,
    rise * (0.45 * (1 - down) + 0.55 * (1 - down) ** 2) + upturn * Math.abs(east * south) ** 4 * down ** 3,
  ];
  const tiled =
    (axis: 0 | 1, brightness: number): Pattern =>
    (point) => {
      const rib = [0, 2, 1, 1][Math.floor(wrapped(point[axis], axis === 0 ? 4 : 7) * (axis === 0 ? 1 : 4 / 7))];
      const lap = rib > 0 && wrapped(point[1 - axis], 6) < 1.1 ? -1 : 0;
      const catchesSun = point[2] < rise * 0.42 ? 1 : 0;
      return tiles[Math.max(0, Math.min(4, rib + lap + catchesSun + brightness))];
    };
  const slope = (point: (across: number, down: number) => Vector, paint: Pattern): Shape[] => [
    ...DOWN.slice(1).flatMap((low, row) =>
      ACROSS.slice(1).flatMap((right, column) => {
        const [high, left] = [DOWN[row], ACROSS[column]];
        return [
          polygon([point(left, high), point(right, low), point(left, low)], paint),
          polygon([point(left, high), point(right, high), point(right, low)], paint),
        ];
      }),
    ),
    ...chain(
      ACROSS.map((across) => point(across, 1)),
      1.5,
      1.5,
      ([x], [, , up]) => tiles[up < 0.3 ? 0 : wrapped(x, 4) < 1 ? 1 : 4],
    ),
  ];
  const slopes = [-1, 1].flatMap((side) => [
    ...slope((across, down) => pointAt(across, side, down), tiled(0, side > 0 ? 0 : -1)),
    ...slope((across, down) => pointAt(side, across, down), tiled(1, -side)),
  ]);
  const hips = [-1, 1].flatMap((east) =>
    [-1, 1].flatMap((south) => {
      const line = [...DOWN, 1.1].map((down) => pointAt(east, south, down));
      return chain(line, 2, 1.3, tiles[3]);
    }),
  );
  const horn = (side: number): Vector[] => [
    [0, 0, rise + 1],
    [side * halfRidge, 0, rise + 1.5],
    [side * (halfRidge + 4), 0, rise + 4],
    [side * (halfRidge + 4), 0, rise + 8],
  ];
  const crest =
    halfRidge > 0
      ? [-1, 1].flatMap((side) => chain(horn(side), 2.8, 1.4, tiles[3]))
      : [sphere([0, 0, rise + 2], 3.4, GOLD), sphere([0, 0, rise + 7], 2, GOLD)];
  return place([...finish(slopes, { glows: true }), ...hips, ...crest], { at });
}
