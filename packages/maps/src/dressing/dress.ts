import type { Point } from "@surefoot/nav";
import type { TileLayer, Tileset } from "../document.ts";
import { readTileset } from "../formats/tiled/read-tiled.ts";
import type { MapSource } from "../map-source.ts";
import type { PlayableMap } from "../playable/playable-map.ts";
import { createProjection } from "../projection.ts";
import type { Level } from "../scene/manifest.ts";
import { LIES_ON_CELL } from "../scene/tile-matrix.ts";
import { cellAxes } from "../scene/tile-order.ts";
import { cornerMask, createAutotiler, neighbourMask, pickerByClass, type TilePicker } from "./autotile.ts";
import { Cover, chooseCovers } from "./cover.ts";
import { sowMeadow } from "./meadow.ts";
import { plantWoods } from "./woods.ts";

type CoverAt = (x: number, y: number) => number;

/** Layers that show a map's obstacle grid in the game's own art. */
export async function dress(
  { grid, layout }: Pick<PlayableMap, "grid" | "layout">,
  shipped: MapSource,
): Promise<{ layers: TileLayer[]; tilesets: Tileset[] }> {
  const projection = createProjection(layout);
  const tilerendersize = layout.orientation === "orthogonal" ? "grid" : LIES_ON_CELL;
  const terrain = { ...(await readTileset("dressing.tsj", shipped)), firstgid: 1, tilerendersize };
  const trees = { ...(await readTileset("dressing-trees.tsj", shipped)), firstgid: 1 + terrain.tilecount };
  const covers = chooseCovers(grid);
  const coverAt: CoverAt = (x, y) =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height ? covers[y * grid.width + x] : Cover.wood;
  const lawn = pickerByClass(terrain, (type) => type === "ground");
  const woods = plantWoods(trees, projection, (x, y) => coverAt(x, y) === Cover.wood);

  const layer = (name: string, level: Level, pick: TilePicker, offset?: Point): TileLayer => {
    const data = new Uint32Array(layout.width * layout.height);
    for (let y = 0; y < layout.height; y++) {
      for (let x = 0; x < layout.width; x++) {
        const cell = projection.cellOfTile({ x, y });
        data[y * layout.width + x] = pick(cell.x, cell.y);
      }
    }
    const properties = [{ name: "depth", type: "string", value: level }];
    return {
      type: "tilelayer",
      name,
      visible: true,
      opacity: 1,
      offsetx: offset?.x,
      offsety: offset?.y,
      properties,
      data,
    };
  };
  // Half a cell along both axes puts the corners of a tile on the centres of four cells.
  const { east, south } = cellAxes(projection);
  const halfCell = { x: (east.x + south.x) / 2, y: (east.y + south.y) / 2 };
  return {
    tilesets: [terrain, woods.tileset],
    layers: [
      layer("cells", "ground", cellPicker(terrain, coverAt, sowMeadow(terrain, lawn, grid, covers))),
      layer("lakes", "ground", lakePicker(terrain, coverAt), halfCell),
      layer("trees", "sorted", woods.pick),
    ],
  };
}

/** One opaque tile for each cell, so that an obstacle's edge is exactly where the grid has it. */
function cellPicker(terrain: Tileset, coverAt: CoverAt, meadow: TilePicker): TilePicker {
  const shade = pickerByClass(terrain, (type) => type === "shade");
  const [rock, hedge, roof] = ["rock", "hedge", "roof"].map((name) => createAutotiler(terrain, name));
  const autotilers = { [Cover.rock]: rock, [Cover.hedge]: hedge, [Cover.roof]: roof, [Cover.wood]: hedge };
  const isRaised = (x: number, y: number): boolean => coverAt(x, y) !== Cover.open && coverAt(x, y) !== Cover.lake;
  return (x, y) => {
    const autotile = autotilers[coverAt(x, y) as keyof typeof autotilers];
    if (autotile) return autotile(neighbourMask(isRaised, x, y), x, y);
    return y > 0 && isRaised(x, y - 1) ? shade(x, y) : meadow(x, y);
  };
}

function lakePicker(terrain: Tileset, coverAt: CoverAt): TilePicker {
  const water = createAutotiler(terrain, "water");
  const isLake = (x: number, y: number): boolean => coverAt(x, y) === Cover.lake;
  return (x, y) => {
    const mask = cornerMask(isLake, x, y);
    return mask && water(mask, x, y);
  };
}
