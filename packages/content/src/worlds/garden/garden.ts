import { encodePng } from "@surefoot/maps";
import { createGrid, type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import type { Picture } from "../../baker/picture.ts";
import { KOI } from "../../scenery/koi.ts";
import { ASTERS, BUTTERCUPS, DAISIES, LILY_PADS, LONG_GRASS, LOTUS, PETALS } from "../../terrain/decals.ts";
import { hash, noise } from "../../terrain/noise.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Files } from "../../terrain/tile-sheet.ts";
import type { Spot } from "../areas.ts";
import { standing } from "../furnishing.ts";
import { paintDecal, paintMural } from "../mural.ts";
import { type Figure, figureOf, opaquePixels, paintFigures } from "./canvas.ts";
import { COLUMNS, type Grounds, HERMITAGE, paintGrounds, pixelDepth, ROWS, shapeGrounds } from "./grounds.ts";
import { BLOSSOMS, FEATURES, isWithinWalls, lotusBeds, shoreline, thicketChoices, WALL_ROW } from "./planting-plan.ts";
import { paintShadowMap } from "./shadow-map.ts";
import { deckCells, zigzagBridge } from "./zigzag-bridge.ts";

const DECKS = [
  deckCells([
    [17, 25],
    [21, 25],
    [21, 29],
    [25, 29],
    [25, 25],
    [29, 25],
    [29, 28],
    [32, 28],
  ]),
  deckCells([
    [42, 28],
    [45, 28],
    [45, 32],
    [49, 32],
    [49, 28],
    [53, 28],
    [53, 32],
    [58, 32],
  ]),
];
const DECK_CELLS = new Set(DECKS.flat().map(String));

function pixelOf([x, y]: Spot): [number, number] {
  return [(x + 0.5) * TILE_PIXELS, (y + 0.5) * TILE_PIXELS];
}

const PORTAL = pixelOf([12, 7.5]);
const SETTINGS = {
  name: "Garden",
  spawns: [{ name: "start", at: pixelOf([12, 14]) }],
  portals: [{ name: "to the valley", at: PORTAL, map: "valley", spawn: "from-garden" }],
  npcs: [{ name: "hermit", species: "hermit", at: pixelOf(HERMITAGE) }],
  animals: [
    { species: "deer", at: pixelOf([20, 39]), count: 2, radius: 12 },
    { species: "rabbit", at: pixelOf([10, 23]), count: 3, radius: 10 },
    { species: "rabbit", at: pixelOf([69, 42]), count: 2, radius: 8 },
  ],
};

function strew(picture: Picture, { pond, paths, terraces }: Grounds): void {
  for (let y = WALL_ROW + 1; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const choice = hash(x, y, 431);
      const at: Spot = [x + hash(x, y, 432) * 0.6 - 0.3, y + hash(x, y, 433) * 0.6 - 0.3];
      const isLush = noise(x, y, 4, 434) > 0.05 + choice * 0.6;
      const isLawn = [pond, paths, terraces].every((field) => field.depthAt(x, y) < -0.9);
      if (isLush && choice < 0.4 && pond.depthAt(x, y) > 1.1)
        paintDecal(picture, choice < 0.08 ? LOTUS : LILY_PADS, at);
      if (isLush && isLawn)
        paintDecal(picture, [DAISIES, ASTERS, LONG_GRASS, BUTTERCUPS][Math.floor(noise(x, y, 9, 435) * 2 + 2)], at);
      if (BLOSSOMS.some(([east, south]) => Math.hypot(x - east - 1, y - south) < 1.5 + choice * 3))
        paintDecal(picture, PETALS, at);
    }
  }
}

function isDeck(x: number, y: number): boolean {
  return DECK_CELLS.has(`${x >> 4},${y >> 4}`);
}

/** Adds to the features whatever lines the shore and fills the thicket without hiding a path or one of them. */
function plant(grounds: Grounds, covered: Grid): Figure[] {
  const cover = (figures: Figure[]): Figure[] => {
    for (const figure of figures) {
      for (const [x, y] of opaquePixels(figure, 1)) if (!isBlocked(covered, x, y)) setBlocked(covered, x, y, true);
    }
    return figures;
  };
  const features = cover(FEATURES.map(figureOf));
  const isSpokenFor = ([x, y]: [number, number]): boolean =>
    pixelDepth(grounds.paths, x, y) > 3 || isDeck(x, y) || (isWithinWalls(x, y) && isBlocked(covered, x, y));
  const fits = (figure: Figure): boolean => opaquePixels(figure, 3).filter(isSpokenFor).drop(2).next().done === true;
  const choices = [...shoreline(grounds).map((placed) => [placed]), ...thicketChoices(grounds)];
  return [...features, ...cover(choices.flatMap((kinds) => kinds.map(figureOf).find(fits) ?? []))];
}

/** One flat picture cannot hide a hero, so all that stands in it is solid from its foot to its crown. */
export function gardenFiles(): Files {
  const grounds = shapeGrounds();
  const picture = paintMural(COLUMNS, ROWS, (x, y) => paintGrounds(grounds, x, y));
  strew(picture, grounds);
  const covered = createGrid(picture.width, picture.height);
  const bridges = DECKS.flatMap((cells) => standing(zigzagBridge(cells), cells[0]));
  const flat = [...standing(KOI, [35.5, 19.2, 9], [49, 25, 20]), ...lotusBeds(grounds), ...bridges].map(figureOf);
  paintFigures(picture, flat, plant(grounds, covered), (x, y) => pixelDepth(grounds.pond, x, y) > 3);

  const isSolid = (x: number, y: number): boolean =>
    isBlocked(covered, x, y) || pixelDepth(grounds.pond, x, y) > -3 || pixelDepth(grounds.thicket, x, y) > 2;
  const shadowMap = paintShadowMap(picture, PORTAL, (x, y) => !isDeck(x, y) && isSolid(x, y));
  return {
    "garden.png": encodePng(picture),
    "garden.shadow.png": encodePng(shadowMap),
    "garden.json": JSON.stringify(SETTINGS),
  };
}
