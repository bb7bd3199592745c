import { BAMBOO } from "../../scenery/bamboo.ts";
import { SAMPAN } from "../../scenery/bridges.ts";
import { CAMPHOR, GINKGO, MAPLE, PEACH } from "../../scenery/broadleaf.ts";
import { MOON_GATE } from "../../scenery/gates.ts";
import { COTTAGE, TEMPLE } from "../../scenery/houses.ts";
import { STONE_LANTERN } from "../../scenery/lanterns.ts";
import { TEA_TABLE } from "../../scenery/market.ts";
import { PAGODA } from "../../scenery/pagoda.ts";
import { PINE } from "../../scenery/pine.ts";
import { BOULDER, CRAG, ROCK } from "../../scenery/rocks.ts";
import { CENSER, PAVILION, STELE } from "../../scenery/shrines.ts";
import { AZALEA, BUSH, REEDS } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { Dice, noise } from "../../terrain/noise.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Spot } from "../areas.ts";
import { standing } from "../furnishing.ts";
import type { Placed } from "../site.ts";
import { COLUMNS, type Grounds, ROWS } from "./grounds.ts";
import { CASCADE, GARDEN_WALL, LOTUS_CLUMP, PEONIES, SCHOLAR_ROCK, WALL_CELLS } from "./ornaments.ts";

export const WALL_ROW = 5;

function row(y: number, spacing: number, first: number): Spot[] {
  return Array.from({ length: Math.ceil((COLUMNS - first) / spacing) }, (_, index) => [first + index * spacing, y]);
}

/** In pixels. The walls themselves may be hidden by what grows before them. */
export function isWithinWalls(x: number, y: number): boolean {
  return x >= 0 && x < COLUMNS * TILE_PIXELS && y > (WALL_ROW + 1) * TILE_PIXELS && y < (ROWS - 2) * TILE_PIXELS;
}

export const BLOSSOMS: Spot[] = [
  [20, 11.5],
  [5, 14],
  [6, 33],
  [16, 33.5],
  [6, 41],
  [10, 43],
  [14.5, 46],
  [7, 46],
  [20, 47],
  [33, 47],
  [37, 46.4],
  [42, 26.4],
  [22, 9],
  [41, 12],
  [78, 16],
];

export const FEATURES: Placed[] = [
  ...[CAMPHOR, PINE, GINKGO, CAMPHOR].flatMap((kind, turn) =>
    standing(kind, ...row(3.6 + (turn % 2) * 0.6, 13, turn * 3.3)),
  ),
  ...standing(GARDEN_WALL, ...row(WALL_ROW, WALL_CELLS, WALL_CELLS / 2), ...row(ROWS + 1, WALL_CELLS, WALL_CELLS / 2)),
  ...standing(MOON_GATE, [12, 6]),
  ...standing(TEMPLE, [31.5, 11]),
  ...standing(PAVILION, [37.5, 26]),
  ...standing(COTTAGE, [72, 11, 0]),
  ...standing(PAGODA, [76, 28]),
  ...standing(PEACH, ...BLOSSOMS),
  ...standing(WILLOW, [19, 22], [42, 18], [42, 40], [57, 29]),
  ...standing(MAPLE, [55, 14], [65, 11], [69, 38.5], [4, 25]),
  ...standing(CRAG, [46, 9, 0], [52.5, 9.5, 1], [49, 7.5, 2]),
  ...standing(
    SCHOLAR_ROCK,
    [44, 13, 3],
    [46.5, 14.5, 1],
    [53, 16, 5],
    [54.5, 19, 2],
    [51, 20, 0],
    [56.5, 21.5, 4],
    [33.5, 26, 1],
    [14.5, 21, 4],
    [27, 21, 2],
    [66.5, 37, 3],
    [65, 23, 5],
    [23, 37.5, 0],
  ),
  ...standing(BOULDER, [47, 11], [52, 12.5], [53, 23], [48, 40]),
  ...standing(
    STONE_LANTERN,
    [8, 9],
    [16, 9],
    [24, 16],
    [38, 16],
    [16, 23.6],
    [60, 30.5],
    [72, 39],
    [63, 21],
    [52, 36],
    [34, 37.8],
  ),
  ...standing(TEA_TABLE, [38, 39], [74, 14]),
  ...standing(CENSER, [31, 14]),
  ...standing(STELE, [67, 12.4, 2]),
  ...standing(SAMPAN, [25, 32.6]),
  ...standing(CASCADE, [49.2, 8]),
  ...standing(
    PEONIES,
    [9.4, 11.4],
    [9.2, 13],
    [14.6, 11],
    [16.2, 11.6],
    [18.5, 17.6],
    [20.4, 17.6],
    [22.2, 17.2],
    [24, 10],
    [38.4, 10],
    [27, 37.6],
    [28.8, 38],
    [30.6, 37.8],
    [23, 42.4],
    [25, 42.6],
    [27, 42.6],
    [13, 22.4],
    [16, 22],
  ),
  ...standing(
    AZALEA,
    [6, 7],
    [18, 7],
    [23, 8],
    [40, 15],
    [14, 17.5],
    [15.5, 18],
    [6.5, 20],
    [7, 28],
    [13.5, 28.5],
    [21, 36.5],
    [29, 42.6],
    [12, 37.5],
    [40.5, 25.5],
    [35, 30.4],
    [40, 30.4],
  ),
];

const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell): Spot => [cell % COLUMNS, Math.floor(cell / COLUMNS)]);

/** Stones and reeds along the water's edge. */
export function shoreline({ pond, terraces }: Grounds): Placed[] {
  const dice = new Dice(421);
  return CELLS.filter(([x, y]) => Math.abs(pond.depthAt(x, y) - 0.1) < 0.5 && terraces.depthAt(x, y) < -1.5)
    .filter(([x, y]) => noise(x, y, 4, 424) > -0.25)
    .flatMap(([x, y]) => standing(dice.pick([ROCK, ROCK, REEDS]), [x + dice.between(-0.3, 0.3), y]));
}

export function lotusBeds({ pond }: Grounds): Placed[] {
  const dice = new Dice(425);
  const beds: Spot[] = [
    [24, 22],
    [31, 21.5],
    [43.5, 22.5],
    [31, 32.5],
    [47, 36.5],
    [54, 26],
  ];
  return CELLS.filter(
    ([x, y]) => pond.depthAt(x, y) > 0.8 && beds.some(([east, south]) => Math.hypot(x - east, (y - south) * 1.5) < 2.4),
  )
    .filter(() => dice.chance(0.6))
    .flatMap(([x, y]) => standing(LOTUS_CLUMP, [x + dice.between(-0.3, 0.3), y + dice.between(-0.3, 0.3)]));
}

/** For each spot of the thicket, what might grow there, tallest first. */
export function thicketChoices({ thicket, pond }: Grounds): Placed[][] {
  const dice = new Dice(422);
  const choices: Placed[][] = [];
  for (let y = WALL_ROW + 2; y < ROWS; y += 1.1) {
    for (let column = 0; column < COLUMNS; column += 1.2) {
      const at: Spot = [column + dice.between(-0.5, 0.5), y + dice.between(-0.5, 0.5)];
      const [cellX, cellY] = at.map(Math.round);
      if (thicket.depthAt(cellX, cellY) < 0 || pond.depthAt(cellX, cellY) > -0.8) continue;
      const isGrove = noise(column, y, 7, 423) > -0.35;
      const tall = isGrove ? dice.chance(0.3) && BAMBOO : dice.chance(0.14) && dice.pick([CAMPHOR, PINE, MAPLE]);
      const kinds = [...(tall ? [tall] : []), dice.pick([BUSH, AZALEA, AZALEA, PEONIES])];
      choices.push(
        kinds.flatMap((kind) => standing(kind, at).map((placed) => ({ ...placed, variant: dice.whole(0, 2) }))),
      );
    }
  }
  return choices;
}
