import { blob, depthIn, plot, reshaped, ribbon, type Spot } from "../areas.ts";
import { type Field, fieldOf } from "../field.ts";

export const [COLUMNS, ROWS] = [42, 60];

/** The way runs from the camp, at the screen's lower left, to the lair at its upper right. */
const CAMP: Spot = [13, 53];
export const WOOD: Spot = [13, 43];
export const HOLLOW: Spot = [17, 32];
const LAKE: Spot = [25, 41];
export const GATE: Spot = [31, 17];
export const LAIR: Spot = [31, 9];

const DRIFTS = [
  [10, 55, 1.6],
  [11, 45, 2],
  [17.5, 44.5, 1.5],
  [13, 38, 2],
  [20, 31, 1.7],
  [20, 44.5, 1.3],
  [27, 22, 1.3],
  [34.5, 23, 1.3],
  [35.5, 13, 1.4],
  [27, 14, 1.4],
  [25, 33, 1],
  [32, 3.5, 1.3],
];

export function shapeRidge(): Record<"land" | "heights" | "drifts" | "trail" | "paving" | "ice" | "deeps", Field> {
  const way: Spot[] = [
    [12, 52],
    [15, 49],
    [14, 44],
    [17, 39],
    [22, 35.5],
    [27, 35],
    [30, 31],
    [30, 26],
    [31, 21],
  ];
  const heights = [
    blob([12, 29], 4.2, 4.6),
    blob([17, 26.5], 3.6, 2.6),
    blob([7.5, 40], 2.6, 4.2),
    blob([25, 5], 2.6, 3.4),
  ];
  const land = [
    reshaped(heights.flat(), ({ depthAt }, x, y) => depthAt(x, y) + 0.7),
    ribbon(way, 4),
    ribbon(
      [
        [11, 47],
        [13, 37],
        [18, 33],
      ],
      7,
    ),
    blob(CAMP, 5.2),
    blob(WOOD, 5.6),
    blob(HOLLOW, 5.6),
    blob([24, 40.5], 7.6, 7),
    plot([26, 6], [36, 24], 3.5),
    blob(LAIR, 6.8, 7),
    blob([23, 53], 1.7),
    blob([37, 33], 1.9),
  ].flat();
  const drifts = DRIFTS.flatMap(([x, y, radius]) => blob([x, y], radius * 1.2, radius * 0.8));
  return {
    land: fieldOf(COLUMNS, ROWS, land),
    heights: fieldOf(COLUMNS, ROWS, ...heights),
    drifts: fieldOf(
      COLUMNS,
      ROWS,
      reshaped(drifts, ({ depthAt }, x, y) => Math.min(depthAt(x, y), depthIn(land, x, y) - 0.6)),
    ),
    trail: fieldOf(
      COLUMNS,
      ROWS,
      ribbon(way, 1.5),
      blob([13, 52.5], 2),
      ribbon(
        [
          [19, 37],
          [17, 34],
          [15.5, 32],
        ],
        1,
      ),
    ),
    paving: fieldOf(
      COLUMNS,
      ROWS,
      blob([31, 19.5], 3.4, 2.8),
      blob(LAIR, 3.8),
      ribbon(
        [
          [31, 16],
          [31, 11],
        ],
        2,
      ),
    ),
    deeps: fieldOf(COLUMNS, ROWS, blob(LAKE, 2.6, 2.2)),
    ice: fieldOf(COLUMNS, ROWS, blob(LAKE, 4.2, 3.8), blob([21.5, 41.5], 2.2, 1.8)),
  };
}
