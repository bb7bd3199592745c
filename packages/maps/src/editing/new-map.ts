import type { MapDocument, TileLayer } from "../document.ts";
import type { TilePicker } from "../dressing/autotile.ts";
import { sowMeadow } from "../dressing/meadow.ts";
import { addObjectLayer, addObstacleLayer, emptyDocument, obstacleTileset } from "../formats/grid-document.ts";
import { DEFAULT_CELL_PIXELS, openImage, pictureLayer } from "../formats/picture/read-picture.ts";
import { Reading } from "../formats/reading.ts";
import { readTileset } from "../formats/tiled/read-tiled.ts";
import { checkMapSize } from "../limits.ts";
import type { MapSource } from "../map-source.ts";
import { addLayer } from "./layer-edits.ts";
import { MapEditor } from "./map-editor.ts";
import { placeMarker } from "./markers.ts";
import { terrainSetsOf } from "./terrain/terrain-sets.ts";
import { addTileset } from "./tilesets.ts";

/** The first tileset of each has the terrain. */
const SHAPES = {
  square: {
    orientation: "orthogonal",
    tilesets: ["valley-terrain", "valley-trees", "valley-props", "valley-buildings", "valley-bridges"],
  },
  diamond: {
    orientation: "isometric",
    tilesets: ["diamond-terrain", "valley-trees", "snow-pass-trees", "snow-pass-props", "snow-pass-buildings"],
  },
} as const;

function sow({ data }: TileLayer, width: number, pick: TilePicker): void {
  for (let index = 0; index < data.length; index++) data[index] = pick(index % width, Math.floor(index / width));
}

/** A meadow with a spawn in its middle, and the game's own tilesets to go on with. */
export async function newMap(
  { shape, width, height }: { shape: keyof typeof SHAPES; width: number; height: number },
  shipped: MapSource,
): Promise<MapDocument> {
  checkMapSize(width, height);
  const { orientation, tilesets: names } = SHAPES[shape];
  const tilesets = await Promise.all(names.map((name) => readTileset(`${name}.tsj`, shipped)));
  const [{ tilewidth, tileheight }] = tilesets;
  const document: MapDocument = { ...emptyDocument(width, height, tilewidth), orientation, tileheight };
  const editor = new MapEditor(document);
  const [terrain] = tilesets.map((tileset) => addTileset(editor, tileset));
  addTileset(editor, obstacleTileset(document));
  const [grass] = terrainSetsOf(terrain);
  const plain = grass.pickerFor(grass.filledWith(grass.usual.color));
  const meadow = sowMeadow(terrain, plain, document, new Uint8Array(width * height));
  sow(addLayer(editor, "tilelayer", "terrain 1"), width, meadow);
  addLayer(editor, "tilelayer", "terrain 2");
  addLayer(editor, "tilelayer", "details");
  addLayer(editor, "objectgroup", "scenery");
  placeMarker(editor, "spawn", { x: width >> 1, y: height >> 1, width: 1, height: 1 }, "start", {});
  return document;
}

/** A picture that has no shadow map yet, and so is ground all over. */
export async function newPictureMap(path: string, source: MapSource): Promise<MapDocument> {
  const picture = await openImage(path, new Reading(source));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / DEFAULT_CELL_PIXELS));
  const document = { ...emptyDocument(width, height, DEFAULT_CELL_PIXELS), layers: [pictureLayer(path, picture)] };
  addObstacleLayer(document, { width, height, values: new Uint8Array(width * height) }, { visible: false });
  addObjectLayer(document, []);
  return document;
}
