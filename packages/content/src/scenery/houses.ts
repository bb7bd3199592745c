import type { Color } from "../baker/color.ts";
import { box, capsule, finish, type Shape } from "../baker/shapes.ts";
import { paperLantern } from "./lanterns.ts";
import { DARK_TIMBER, GOLD, LACQUER, wrapped } from "./materials.ts";
import { CLAY, JADE, roof, SLATE, type Tiles } from "./roof.ts";
import { type Scenery, type Shadow, solid } from "./scenery.ts";
import { type Bay, BLANK, DOOR, DOORWAY, MOON_WINDOW, OCHRE, plinth, storey, WHITEWASH, WINDOW } from "./walls.ts";

export function buildingShadow(widthCells: number): Shadow {
  return { x: 6, y: -15, radiusX: widthCells * 8 + 5, radiusY: 22, outline: "square" };
}

interface Style {
  plaster: Color;
  tiles: Tiles;
  bays: readonly Bay[];
}

function house(name: string, widthCells: number, styles: readonly Style[]): Scenery {
  const halfWidth = widthCells * 8 - 4;
  return {
    name,
    sheet: "buildings",
    variants: styles.length,
    footprint: solid(widthCells, 3),
    shadow: buildingShadow(widthCells),
    model(_, variant): Shape[] {
      const { plaster, tiles, bays } = styles[variant];
      return [
        ...plinth(halfWidth + 4, 62, 4),
        ...storey({ at: [0, -4, 4], halfWidth, depth: 52, height: 44, plaster, posts: DARK_TIMBER, bays }),
        ...roof({
          at: [0, -30, 47],
          halfWidth: halfWidth + 9,
          halfDepth: 33,
          rise: 30,
          halfRidge: halfWidth - 12,
          tiles,
        }),
        ...(variant % 2 === 0 ? [-1, 1] : []).flatMap((side) => paperLantern([side * (halfWidth + 1), 2, 36])),
      ];
    },
  };
}

export const HOUSE = house("house", 6, [
  { plaster: WHITEWASH, tiles: SLATE, bays: [WINDOW, DOOR, WINDOW] },
  { plaster: WHITEWASH, tiles: SLATE, bays: [MOON_WINDOW, DOORWAY, BLANK] },
  { plaster: OCHRE, tiles: CLAY, bays: [WINDOW, DOORWAY, WINDOW] },
]);

export const COTTAGE = house("cottage", 4, [
  { plaster: OCHRE, tiles: SLATE, bays: [DOOR, WINDOW] },
  { plaster: WHITEWASH, tiles: CLAY, bays: [MOON_WINDOW, DOOR] },
]);

/** A lacquered board with a row of gilt marks, too small to read. */
export function plaque(y: number, z: number, halfWidth: number): Shape[] {
  const lettered = box([-halfWidth, y - 1, z], [halfWidth, y, z + 10], ([x, , height]) => {
    const up = height - z;
    if (Math.abs(x) > halfWidth - 1 || up < 1.2 || up > 8.8) return GOLD;
    const isStroke = wrapped(x + 2, 6) < 4 && (wrapped(x + 2, 6) < 1 || wrapped(up + x * 0.4, 2.6) < 1.3);
    return isStroke && up > 2.6 && up < 7.6 && Math.abs(x) < halfWidth - 3 ? GOLD : 0x28345c;
  });
  return finish(lettered, { glows: true });
}

function hall(name: string, plaster: Color, tiles: Tiles, door: Bay): Scenery {
  return {
    name,
    sheet: "buildings",
    footprint: solid(8, 4),
    shadow: buildingShadow(8),
    model: () => [
      ...plinth(64, 76, 5),
      ...storey({
        at: [0, -5, 5],
        halfWidth: 58,
        depth: 60,
        height: 46,
        plaster,
        posts: LACQUER,
        bays: [MOON_WINDOW, WINDOW, door, WINDOW, MOON_WINDOW],
      }),
      ...roof({ at: [0, -35, 50], halfWidth: 69, halfDepth: 38, rise: 22, halfRidge: 30, tiles }),
      ...storey({
        at: [0, -17, 52],
        halfWidth: 42,
        depth: 36,
        height: 44,
        plaster,
        posts: LACQUER,
        bays: [WINDOW, WINDOW, WINDOW, WINDOW],
      }),
      capsule([-44, -13, 64], [44, -13, 64], 1.1, 1.1, LACQUER),
      ...roof({ at: [0, -35, 95], halfWidth: 54, halfDepth: 26, rise: 25, halfRidge: 28, tiles }),
      ...plaque(6, 44, 13),
      ...[-60, -22, 22, 60].flatMap((x) => paperLantern([x, 2, 39])),
      ...[-50, 50].flatMap((x) => paperLantern([x, -10, 88])),
    ],
  };
}

export const TEAHOUSE = hall("teahouse", WHITEWASH, JADE, DOORWAY);
export const TEMPLE = hall("temple", OCHRE, CLAY, DOOR);
