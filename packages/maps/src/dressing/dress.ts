import { isBlocked, type Point } from "@surefoot/nav";
import type { MapDocument, TileLayer, Tileset } from "../document.ts";
import { readTileset } from "../formats/tiled/read-tiled.ts";
import type { MapSource } from "../map-source.ts";
import type { PlayableMap } from "../playable/playable-map.ts";
import { createProjection } from "../projection.ts";
import { LIES_ON_CELL } from "../scene/tile-matrix.ts";
import { cellAxes } from "../scene/tile-order.ts";
import { cornerMask, createAutotiler, createPicker, neighbourMask, scatter, type TilePicker } from "./autotile.ts";
import { Cover, chooseCovers } from "./cover.ts";
import { plantWoods } from "./woods.ts";

const EARTH_PATCH_CELLS = 9;
const EARTH_THRESHOLD = 0.8;

/** Layers that show a map's obstacle grid in the game's own art. */
export async function dress(
  { grid, layout }: PlayableMap,
  shipped: MapSource,
): Promise<Pick<MapDocument, "layers" | "tilesets">> {
  const projection = createProjection(layout);
  const terrain = { ...(await readTileset("dressing.tsj", shipped)), firstgid: 1, tilerendersize: LIES_ON_CELL };
  const covers = chooseCovers(grid);
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  const coverAt = (x: number, y: number): number => (isInside(x, y) ? covers[y * grid.width + x] : Cover.wood);
  const trees = { ...(await readTileset("trees.tsj", shipped)), firstgid: 1 + terrain.tilecount };
  const woods = plantWoods(trees, projection, (x, y) => coverAt(x, y) === Cover.wood);

  const layer = (name: string, pick: TilePicker, offset: Point = { x: 0, y: 0 }, depth = "ground"): TileLayer => {
    const data = new Uint32Array(layout.width * layout.height);
    for (let y = 0; y < layout.height; y++) {
      for (let x = 0; x < layout.width; x++) {
        const cell = projection.cellOfTile({ x, y });
        data[y * layout.width + x] = pick(cell.x, cell.y);
      }
    }
    const properties = [{ name: "depth", type: "string", value: depth }];
    return {
      type: "tilelayer",
      name,
      visible: true,
      opacity: 1,
      offsetx: offset.x,
      offsety: offset.y,
      properties,
      data,
    };
  };
  const { east, south } = cellAxes(projection);
  const cornerLayer = (name: string, has: (x: number, y: number) => boolean): TileLayer => {
    const autotile = createAutotiler(terrain, name);
    const pick: TilePicker = (x, y) => {
      const mask = cornerMask(has, x, y);
      return mask && autotile(mask, x, y);
    };
    return layer(name, pick, { x: (east.x + south.x) / 2, y: (east.y + south.y) / 2 });
  };
  const isOpen = (x: number, y: number): boolean => !isBlocked(grid, x, y);
  const isWorn = (x: number, y: number): boolean =>
    isOpen(x, y) && smoothNoise(x, y) > EARTH_THRESHOLD && neighbourMask(isOpen, x, y) === 255;

  return {
    tilesets: [terrain, woods.tileset],
    layers: [
      layer("cells", cellPicker(terrain, coverAt)),
      cornerLayer("earth", isWorn),
      cornerLayer("water", (x, y) => coverAt(x, y) === Cover.lake),
      layer("trees", woods.pick, undefined, "sorted"),
    ],
  };
}

/** One opaque tile for each cell, so that an obstacle's edge is exactly where the grid has it. */
function cellPicker(terrain: Tileset, coverAt: (x: number, y: number) => number): TilePicker {
  const ofClass = (name: string): TilePicker =>
    createPicker(terrain, terrain.tiles?.filter(({ type }) => type === name).map(({ id }) => id) ?? []);
  const [ground, shade] = [ofClass("ground"), ofClass("shade")];
  const [rock, hedge, roof] = ["rock", "hedge", "roof"].map((name) => createAutotiler(terrain, name));
  const autotilers = { [Cover.rock]: rock, [Cover.hedge]: hedge, [Cover.roof]: roof, [Cover.wood]: hedge };
  const isRaised = (x: number, y: number): boolean => coverAt(x, y) !== Cover.open && coverAt(x, y) !== Cover.lake;
  return (x, y) => {
    const autotile = autotilers[coverAt(x, y) as keyof typeof autotilers];
    if (autotile) return autotile(neighbourMask(isRaised, x, y), x, y);
    return y > 0 && isRaised(x, y - 1) ? shade(x, y) : ground(x, y);
  };
}

function smoothNoise(x: number, y: number): number {
  const column = Math.floor(x / EARTH_PATCH_CELLS);
  const row = Math.floor(y / EARTH_PATCH_CELLS);
  const across = x / EARTH_PATCH_CELLS - column;
  const down = y / EARTH_PATCH_CELLS - row;
  const upper = scatter(column, row, 1) * (1 - across) + scatter(column + 1, row, 1) * across;
  const lower = scatter(column, row + 1, 1) * (1 - across) + scatter(column + 1, row + 1, 1) * across;
  return upper * (1 - down) + lower * down;
}
