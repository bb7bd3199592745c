import { mix } from "../../baker/color.ts";
import type { Picture } from "../../baker/picture.ts";
import { MAPLE } from "../../scenery/broadleaf.ts";
import { BRAZIER } from "../../scenery/fire.ts";
import { JARS } from "../../scenery/market.ts";
import { TILES_TABLE } from "../../scenery/puzzle-tables.ts";
import { BOULDER, ROCK } from "../../scenery/rocks.ts";
import { CENSER, STELE } from "../../scenery/shrines.ts";
import { BUSH, REEDS } from "../../scenery/shrubs.ts";
import { WILLOW } from "../../scenery/willow.ts";
import { BONES, FALLEN_LEAVES, LILY_PADS, LONG_GRASS, LOTUS, MUSHROOMS, PEBBLES } from "../../terrain/decals.ts";
import { hash, noise } from "../../terrain/noise.ts";
import type { Files } from "../../terrain/tile-sheet.ts";
import type { Spot } from "../areas.ts";
import { markWayHome, standing } from "../furnishing.ts";
import { type Lighting, lightMural, mapOfMural, paintDecal, paintMural } from "../mural.ts";
import { atDepth, type TiledMap } from "../tiled-map.ts";
import { AXIS, COLUMNS, groundAt, isPaved, ROWS, room, roomsMarked } from "./plan.ts";
import { CHEST, HOARD, JADE_DRAGON, RUINED_PILLAR, STONE_LION, VAULT_DOOR } from "./relics.ts";
import { isWallTop, MOAT, paintStonework } from "./stonework.ts";

const MOONLIGHT: Lighting = {
  dim: (color) => mix(color, 0x141c48, 0.42),
  lit: (color) => mix(color, 0xf89030, 0.34),
};

/** Either side of the axis. */
function pair(reach: number, row: number): Spot[] {
  return [
    [AXIS - reach, row],
    [AXIS + reach, row],
  ];
}

function moved(spots: Spot[], east: number, south: number): Spot[] {
  return spots.map(([x, y]) => [x + east, y + south]);
}

/** Enough for any corridor and the turning after it, and too little for a click to solve the maze. */
const LONGEST_WALK_CELLS = 32;
const LOCK: Spot = [AXIS + 7, 22];
const MAZE_END: Spot = [AXIS, 27];
const BRAZIERS = [
  ...[pair(5, 68), pair(3, 76), pair(3, 19), pair(10, 27), pair(3, 5), pair(7, 13)].flat(),
  ...moved([room(0, 0), room(2, 0), room(0, 4), room(3, 2), room(5, 1), room(2, 4), room(5, 4)], -1, -1),
  ...moved([room(8, 0), room(8, 1), room(3, 1), room(6, 4), room(4, 0)], 1, -1),
  ...moved([room(8, 5), room(5, 3), room(8, 3), room(2, 5), room(5, 5)], 1, 1),
  ...moved([room(6, 5), room(0, 2), room(3, 5)], -1, 1),
];
const ISLETS: Spot[] = [
  [16, 50],
  [41, 50],
  [4, 24],
  [12, 12],
  [47, 9],
  [54, 22],
  [9, 76],
  [49, 77],
];

const RUINS = [
  ...standing(STONE_LION, ...pair(3, 68), ...pair(5, 19), ...moved(roomsMarked("s"), 0, -1)),
  ...standing(JARS, ...moved(roomsMarked("j"), 0, -1), [19, 19], [18, 20]),
  ...standing(STELE, ...moved(roomsMarked("b"), 0, -1), [21, 22], [23, 23], [20, 24]),
  ...standing(
    RUINED_PILLAR,
    ...[69, 72, 75].flatMap((row) => pair(10, row)),
    ...pair(7, 75),
    ...pair(5, 80),
    ...pair(7, 27),
    [40, 19],
    [2, 44],
    [56, 52],
    [3, 60],
    [55, 38],
  ),
  ...standing(BOULDER, ...ISLETS),
  ...standing(WILLOW, ...moved(ISLETS.slice(2), 0.5, -0.9)),
  ...standing(MAPLE, ...moved(ISLETS.slice(0, 2), 0.2, -0.9)),
  ...standing(REEDS, ...moved(ISLETS, -2, 0), ...moved(ISLETS, 2, 1), ...pair(13, 69), ...pair(12, 77)),
  ...standing(ROCK, ...moved(ISLETS, 1, 0.4)),
  ...standing(
    BUSH,
    ...[
      [6.5, 29],
      [51.5, 35],
      [26, 41],
      [31.5, 53],
      [11, 65],
      [44, 65],
      [21, 53],
      [37, 29],
      [17, 15],
      [41, 15],
    ].map(([x, y]): Spot => [x, y + 0.4]),
  ),
];
const TREASURES = [
  ...standing(BRAZIER, ...BRAZIERS.map(([x, y]) => [x, y, 0] as const)),
  ...standing(VAULT_DOOR, [AXIS, 18]),
  ...standing(TILES_TABLE, [...LOCK, 0]),
  ...standing(JADE_DRAGON, [AXIS, 6]),
  ...standing(HOARD, ...pair(7, 6), [22, 11], [36, 11]),
  ...standing(CHEST, [25, 6], [34, 6], [37, 8], [22, 8]),
  ...standing(CENSER, ...pair(8, 14)),
];

function strew(mural: Picture): void {
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const choice = hash(x, y, 281);
      const isOpenWater = groundAt(x, y) === "water" && groundAt(x, y - 1) === "water";
      if (isOpenWater && noise(x, y, 4, 282) > 0.25 + choice * 0.6)
        paintDecal(mural, choice < 0.15 ? LOTUS : LILY_PADS, [x, y]);
      const litter =
        groundAt(x, y) === "floor" && [LONG_GRASS, PEBBLES, MUSHROOMS, FALLEN_LEAVES][Math.floor(choice * 60)];
      if (litter) paintDecal(mural, litter, [x, y]);
    }
  }
  for (const spot of [...roomsMarked("b"), ...moved(roomsMarked("b"), 0.7, 0.6)]) paintDecal(mural, BONES, spot);
}

function markSpirits(map: TiledMap): void {
  // The wisp keeps to the box round this line, which leaves the maze's western wing to the ghosts.
  map.markPath("search", "polyline", [
    [AXIS, 66],
    ...moved([room(8, 5)], 1, 0),
    ...moved([room(2, 0)], -1, 0),
    [AXIS, 29],
  ]);
  map.mark("animal", "wisp", [AXIS, 66], { species: "wisp", radius: 0, patrol: "search" });
  const haunts = [
    [room(0, 0), room(0, 4)],
    [room(0, 1), room(3, 1)],
    [room(5, 1), room(8, 1)],
    [room(8, 2), room(8, 5)],
    [room(3, 4), room(3, 5)],
    pair(6, 25),
  ];
  for (const [index, line] of haunts.entries()) {
    map.markPath(`haunt ${index + 1}`, "polyline", line);
    map.mark("animal", "ghost", line[0], { species: "ghost", radius: 2, patrol: `haunt ${index + 1}` });
  }
}

export function labyrinthFiles(): Files {
  const mural = paintMural(COLUMNS, ROWS, paintStonework);
  strew(mural);
  const lamps = [
    ...BRAZIERS.map((at) => ({ at, reachCells: 4.2 })),
    { at: [AXIS, 9], reachCells: 11 } as const,
    { at: LOCK, reachCells: 4 },
  ];
  lightMural(mural, lamps, MOONLIGHT, (x, y) => !isWallTop(x, y) && groundAt(x >> 4, y >> 4) !== "water");

  const map = mapOfMural("labyrinth-stone", mural, (x, y) => !isPaved(x, y));
  map.addScenery("ruins", "labyrinth-", RUINS, { tintcolor: "#a8b0d8", ...atDepth("sorted") });
  map.addScenery("fires and treasure", "vault-", TREASURES, atDepth("sorted"));
  markWayHome(map, "labyrinth", [AXIS, 73], [AXIS, 78.5], [3, 2]);
  map.mark("place", "maze-exit", MAZE_END, { radius: 3 });
  map.mark("puzzle", "vault-lock", LOCK, { game: "tiles", opens: "vault" });
  map.mark("portal", "into the vault", [AXIS, 19.5], { spawn: "vault", gate: "vault" }, [3, 2]);
  map.mark("spawn", "vault", [AXIS, 9]);
  map.mark("place", "vault", [AXIS, 9], { radius: 4 });
  // Nobody has to walk the maze a second time.
  map.mark("portal", "out of the vault", [AXIS, 12.5], { spawn: "start" }, [3, 2]);
  markSpirits(map);
  return map.files(
    "labyrinth",
    { name: "Labyrinth", weather: "fog", maxRoute: LONGEST_WALK_CELLS },
    { backgroundcolor: `#${MOONLIGHT.dim(MOAT).toString(16)}` },
  );
}
