import type { MapDocument, MapObject, TileLayer, Tileset } from "../document.ts";
import { nextLayerId } from "../layers.ts";
import { nextFreeGid } from "../tiles.ts";
import type { Cells } from "./text/cell-rows.ts";

const DEFAULT_CELL_PIXELS = 16;

export function createObject(fields: Partial<MapObject>): MapObject {
  return { name: "", type: "", x: 0, y: 0, width: 0, height: 0, rotation: 0, visible: true, ...fields };
}

/** Its one tile has no picture: a map that uses nothing else has obstacles but no art of its own. */
export function obstacleTileset({ tilesets, tilewidth, tileheight }: MapDocument): Tileset {
  const spacing = { columns: 0, margin: 0, spacing: 0 };
  const firstgid = nextFreeGid(tilesets);
  return { firstgid, name: "obstacle", tilewidth, tileheight, tilecount: 1, ...spacing, tiles: [{ id: 0 }] };
}

export function addObstacleLayer(document: MapDocument, obstacles: Cells, fields: Partial<TileLayer> = {}): void {
  const tileset = obstacleTileset(document);
  document.tilesets.push(tileset);
  const data = new Uint32Array(obstacles.values.length);
  for (let index = 0; index < data.length; index++) data[index] = obstacles.values[index] * tileset.firstgid;
  const id = nextLayerId(document);
  document.layers.push({ type: "tilelayer", id, name: "collision", visible: true, opacity: 1, data, ...fields });
}

export function addObjectLayer(document: MapDocument, objects: MapObject[]): void {
  const numbered = objects.map((object, index) => ({ id: index + 1, ...object }));
  const id = nextLayerId(document);
  document.layers.push({ type: "objectgroup", id, name: "objects", visible: true, opacity: 1, objects: numbered });
}

export function emptyDocument(width: number, height: number, cellPixels: number): MapDocument {
  return {
    orientation: "orthogonal",
    width,
    height,
    tilewidth: cellPixels,
    tileheight: cellPixels,
    layers: [],
    tilesets: [],
  };
}

export function gridDocument(obstacles: Cells): MapDocument {
  const document = emptyDocument(obstacles.width, obstacles.height, DEFAULT_CELL_PIXELS);
  addObstacleLayer(document, obstacles);
  return document;
}
