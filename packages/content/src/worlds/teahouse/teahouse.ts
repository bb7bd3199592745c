import { mix } from "../../baker/color.ts";
import { colorAt } from "../../baker/picture.ts";
import { PEACH } from "../../scenery/broadleaf.ts";
import { KOI } from "../../scenery/koi.ts";
import { JARS } from "../../scenery/market.ts";
import { HUARONG_TABLE, TILES_TABLE } from "../../scenery/puzzle-tables.ts";
import { ROCK } from "../../scenery/rocks.ts";
import { CENSER } from "../../scenery/shrines.ts";
import { LILY_PADS, LOTUS, PETALS } from "../../terrain/decals.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Files } from "../../terrain/tile-sheet.ts";
import type { Spot } from "../areas.ts";
import { markWayHome, standing } from "../furnishing.ts";
import { type Lighting, lightMural, mapOfMural, paintDecal, paintMural } from "../mural.ts";
import { atDepth } from "../tiled-map.ts";
import { POSTS } from "./back-wall.ts";
import { CUSHION, FLOOR_LAMP, HANGING_LANTERN, POTTED_TREE, ROUND_TABLE, SCREEN, SLEEPING_CAT } from "./furniture.ts";
import { COUNTER, STOVE } from "./kitchen.ts";
import { COLUMNS, isSolid, NIGHT, paintRoom, ROWS } from "./room.ts";

const TABLES = [
  { game: "tiles", kind: TILES_TABLE, row: 11 },
  { game: "huarong", kind: HUARONG_TABLE, row: 17 },
].flatMap(({ game, kind, row }) =>
  [29, 35].map((column, variant) => ({
    name: `${game}-${variant + 1}`,
    game,
    kind,
    variant,
    at: [column, row] as Spot,
  })),
);
const FLOOR_LAMPS: Spot[] = [
  [32, 10],
  [32, 16],
  [1, 15],
  [13, 17],
  [30, 22],
  [37, 22],
];
const LANTERNS = POSTS.slice(1, -1).map((x): Spot => [x / TILE_PIXELS - 0.5, 4.5]);

const EVENING: Lighting = {
  dim: (color) => mix(mix(color, 0x301c38, 0.3), 0x803018, 0.06),
  lit: (color) => mix(color, 0xffd070, 0.12),
};

const FURNITURE = [
  ...standing(STOVE, [11, 6, 0]),
  ...standing(COUNTER, [5, 10]),
  ...standing(JARS, [1, 5], [1, 6], [1, 7], [2, 5], [8, 5], [7, 5], [38, 22], [38, 21]),
  ...standing(SLEEPING_CAT, [15, 8, 0]),
  ...standing(SCREEN, [5, 14, 0], [11, 14, 1]),
  ...standing(ROUND_TABLE, [4, 17, 0], [10, 17, 1], [5, 21, 2], [11, 21, 0], [19, 20, 1], [30, 6, 2]),
  ...standing(POTTED_TREE, [16, 5, 0], [23, 5, 0], [38, 5, 2], [28, 22, 1], [1, 22, 2], [15, 22, 0]),
  ...standing(CENSER, [26, 5]),
  ...standing(PEACH, [22, 12, 1]),
  ...standing(ROCK, [22, 12.3], [21.1, 12, 2]),
  ...standing(FLOOR_LAMP, ...FLOOR_LAMPS),
  ...standing(HANGING_LANTERN, ...LANTERNS),
  ...TABLES,
];

export function teahouseFiles(): Files {
  const mural = paintMural(COLUMNS, ROWS, paintRoom);
  for (const spot of [
    [17, 12],
    [21.8, 14.3],
    [18.4, 14],
  ] as const)
    paintDecal(mural, LOTUS, spot);
  for (const spot of [
    [16.6, 13.6],
    [19.5, 12.6],
  ] as const)
    paintDecal(mural, LILY_PADS, spot);
  for (const spot of [
    [20, 13],
    [22, 13],
    [24, 12],
    [24, 14],
    [23, 10],
    [21, 16],
  ] as const)
    paintDecal(mural, PETALS, spot);
  const lamps = [
    ...FLOOR_LAMPS.map((at) => ({ at, reachCells: 7 })),
    ...LANTERNS.map(([x]) => ({ at: [x, 3] as const, reachCells: 5.5 })),
    { at: [19.5, 13], reachCells: 10 } as const,
    { at: [10.5, 8], reachCells: 6 } as const,
  ];
  lightMural(mural, lamps, EVENING, (x, y) => colorAt(mural, x, y) !== NIGHT);

  const map = mapOfMural("teahouse-room", mural, isSolid);
  const cushions = TABLES.flatMap(({ game, at: [x, y] }) => standing(CUSHION, [x, y + 1.2, game === "tiles" ? 0 : 1]));
  map.addScenery("floor", "teahouse-", [...cushions, ...standing(KOI, [19.5, 13.1, 0])], atDepth("ground"));
  map.addScenery("furniture", "teahouse-", FURNITURE);
  markWayHome(map, "teahouse", [25, 17], [33.5, 22.5], [4, 2]);
  map.mark("npc", "innkeeper", [8, 9], { species: "innkeeper" });
  map.mark("place", "leaderboard", [19.5, 2.4], { radius: 2.1 });
  for (const { name, game, at } of TABLES) map.mark("puzzle", name, at, { game });
  return map.files("teahouse", { name: "Teahouse" }, { backgroundcolor: `#${EVENING.dim(NIGHT).toString(16)}` });
}
