import { CAMPFIRE, SIGNPOST } from "../../scenery/farm.ts";
import { BRAZIER } from "../../scenery/fire.ts";
import { MOON_GATE } from "../../scenery/gates.ts";
import { COTTAGE } from "../../scenery/houses.ts";
import { LANTERN_POST, STONE_LANTERN } from "../../scenery/lanterns.ts";
import { PINE } from "../../scenery/pine.ts";
import { HUARONG_TABLE } from "../../scenery/puzzle-tables.ts";
import { BOULDER, CAVE, CRAG, LOG, ROCK } from "../../scenery/rocks.ts";
import { SHRINE, STELE } from "../../scenery/shrines.ts";
import { CornerTiles } from "../../terrain/corner-tiles.ts";
import { DIAMOND, DIAMONDS } from "../../terrain/diamonds.ts";
import { type Files, TileSheet } from "../../terrain/tile-sheet.ts";
import type { Spot } from "../areas.ts";
import type { Field } from "../field.ts";
import { markWayHome, standing } from "../furnishing.ts";
import { atDepth, TiledMap } from "../tiled-map.ts";
import { cliffTile, terrainTile } from "./diamond-tiles.ts";
import { ARENA_RING, BANNER, GATEHOUSE, RAMPART, WATCHTOWER } from "./fortress.ts";
import { addBackdrop, ZENITH } from "./peaks.ts";
import { COLUMNS, GATE, HOLLOW, LAIR, ROWS, shapeRidge, WOOD } from "./ridge.ts";
import { BLACK_ICE, DRIFT, FLAGSTONES, ICE, SNOWFIELD, TRAIL } from "./snow.ts";
import { FIR, ICE_SPIKES, snowed } from "./winter.ts";

const DROP_PIXELS = 104;
const RISE_PIXELS = 64;
/** Seen from the camera, the top of the heights lies this many cells back along each axis. */
const RISE_CELLS = RISE_PIXELS / DIAMOND.tileHeight;
const HORIZON_PIXELS = 860;
const LOCK: Spot = [34, 21];

function onHeights(...spots: Spot[]): Spot[] {
  return spots.map(([x, y]) => [x - RISE_CELLS, y - RISE_CELLS]);
}

const SCENERY = [
  ...standing(snowed(MOON_GATE), [11, 51]),
  ...standing(snowed(COTTAGE), [10, 55, 0]),
  ...standing(CAMPFIRE, [14, 55]),
  ...standing(snowed(LOG), [15, 54]),
  ...standing(snowed(SIGNPOST), [16, 51]),
  ...standing(snowed(LANTERN_POST), [13, 48], [15, 40], [21, 34], [28, 33], [29, 27]),
  ...standing(snowed(SHRINE), [24, 34]),
  ...standing(
    FIR,
    [9, 52],
    [10, 49],
    [11, 47],
    [9, 46],
    [11, 44],
    [11, 41],
    [12, 39],
    [14, 37],
    [17, 46],
    [19, 33],
    [18, 44],
    [17, 43],
    [19, 46],
    [22, 31],
    [21, 29],
    [30, 38],
    [27, 46],
    [27, 23],
    [26, 20],
    [26, 14],
    [27, 15],
    [28, 4],
    [33, 3],
    [36, 6],
    [37, 33],
    [12, 57],
  ),
  ...standing(FIR, ...onHeights([7, 42], [8, 38], [10, 31], [14, 27], [18, 26], [10, 27], [25, 7], [26, 4])),
  ...standing(snowed(PINE, 0.35), [23, 53], [30, 42], [13, 35], [36, 19], [37, 8], ...onHeights([13, 31], [7, 40])),
  ...standing(snowed(CRAG), ...onHeights([12, 28.5], [16.5, 26.5], [24.5, 5])),
  ...standing(snowed(BOULDER), [19, 30], [23, 46], [31, 3], [17, 55]),
  ...standing(snowed(ROCK), [17, 53], [12, 46], [19, 40], [15, 36], [30, 44], [28, 24], [27, 14], [36, 15]),
  ...standing(ICE_SPIKES, [25, 46], [29, 38], [22, 38], [15, 34], [18, 30], [26, 10], [35, 5]),
  ...standing(snowed(CAVE), [15.4, 31.2], [27.6, 6.6]),
  ...standing(RAMPART, ...[27, 28, 29, 33, 34, 35].map((x): Spot => [x, GATE[1]])),
  ...standing(WATCHTOWER, [26.2, GATE[1]], [35.8, GATE[1]]),
  ...standing(GATEHOUSE, GATE),
  ...standing(BRAZIER, [29, 18, 0], [33, 18, 0], [29, 13, 0], [35, 11, 0], [28, 9, 0], [33, 5, 0]),
  ...standing(BANNER, [29, 23, 0], [32, 24, 0], [29, 30, 0], [31, 28, 0]),
  ...standing(HUARONG_TABLE, [...LOCK, 0]),
  ...standing(snowed(STELE), [27, 11], [30, 5], [35, 7], [35, 9]),
  ...standing(snowed(STONE_LANTERN), [33, 23]),
];

function addCliffs(
  map: TiledMap,
  name: string,
  field: Field,
  height: number,
  foot: "ground" | "mist",
  offsety: number,
): void {
  const sheet = new TileSheet(`snow-pass-${name}`);
  sheet.fields.tileoffset = { x: 0, y: height };
  map.addTiles(name, sheet, (x, y) => cliffTile(sheet, field, x, y, height, foot), { offsety });
}

function layGround(map: TiledMap): void {
  const { land, heights, drifts, trail, paving, ice, deeps } = shapeRidge();
  const sheet = new TileSheet("snow-pass-ground");
  addCliffs(map, "precipice", land, DROP_PIXELS, "mist", 0);
  const tiles = new CornerTiles(sheet, DIAMONDS);
  const covers = [
    [SNOWFIELD, land],
    [DRIFT, drifts],
    [TRAIL, trail],
    [FLAGSTONES, paving],
    [ICE, ice],
    [BLACK_ICE, deeps],
  ] as const;
  for (const [terrain, field] of covers) {
    map.addTiles(terrain.name, sheet, (x, y) => terrainTile(tiles, terrain, field, x, y));
  }
  addCliffs(map, "bluffs", heights, RISE_PIXELS, "ground", -RISE_PIXELS);
  map.addTiles("heights", sheet, (x, y) => terrainTile(tiles, SNOWFIELD, heights, x, y), { offsety: -RISE_PIXELS });
  sheet.fields.wangsets = covers.map(([terrain]) => tiles.terrainSet(terrain));

  const isClosed = (x: number, y: number): boolean =>
    y === GATE[1] ||
    land.depthAt(x, y) < 0.45 ||
    [0, 1, RISE_CELLS].some((back) => heights.depthAt(x + back, y + back) > -0.4);
  map.addTiles("collision", sheet, (x, y) => (isClosed(x, y) ? 0 : undefined), { visible: false });
}

export function snowPassFiles(): Files {
  const map = new TiledMap({ orientation: "isometric", width: COLUMNS, height: ROWS, ...DIAMOND });
  addBackdrop(map, HORIZON_PIXELS);
  layGround(map);
  map.addScenery("inlay", "snow-pass-", standing(ARENA_RING, LAIR), atDepth("ground"));
  map.addScenery("scenery", "snow-pass-", SCENERY);

  markWayHome(map, "snow-pass", [14, 52], [12, 52], [1, 1]);
  map.mark("animal", "wolves", [WOOD[0] + 2, WOOD[1] - 1], { species: "wolf", count: 2, radius: 2 });
  map.mark("animal", "lone wolf", [27, 37], { species: "wolf", radius: 2 });
  map.mark("animal", "bear", [HOLLOW[0], HOLLOW[1]], { species: "bear", radius: 2 });
  map.mark("animal", "hares", [21, 32], { species: "rabbit", count: 2, radius: 2 });
  map.mark("npc", "gatekeeper", [29, 20], { species: "guard" });
  map.mark("puzzle", "pass-lock", LOCK, { game: "huarong", opens: "tiger-gate" });
  map.mark("portal", "into the lair", [GATE[0], GATE[1] + 1], { spawn: "lair", gate: "tiger-gate" }, [1, 1]);
  map.mark("spawn", "lair", [31, 13]);
  map.mark("place", "lair", LAIR, { radius: 5 });
  map.mark("animal", "tiger", [LAIR[0], LAIR[1] - 2], { species: "tiger", radius: 1 });
  map.mark("portal", "out of the lair", [34, 13], { spawn: "gate yard" }, [1, 1]);
  map.mark("spawn", "gate yard", [GATE[0], GATE[1] + 4]);
  const fields = { backgroundcolor: `#${ZENITH.toString(16)}`, parallaxoriginy: HORIZON_PIXELS };
  return map.files("snow-pass", { name: "Snow Pass", weather: "snow" }, fields);
}
