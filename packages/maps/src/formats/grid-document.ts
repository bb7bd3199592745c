import type { MapDocument, MapObject, TileLayer } from "../document.ts";
import { allLayers } from "../layers.ts";
import { nextFreeGid } from "../tiles.ts";
import type { Cells } from "./text/cell-rows.ts";

const DEFAULT_CELL_PIXELS = 16;

export function createObject(fields: Partial<MapObject>): MapObject {
  return { name: "", type: "", x: 0, y: 0, width: 0, height: 0, rotation: 0, visible: true, ...fields };
}

function nextLayerId(document: MapDocument): number {
  return 1 + Math.max(0, ...allLayers(document.layers).map(({ layer }) => layer.id ?? 0));
}

/** Adds a `collision` layer whose tile has no picture: such a map has obstacles but no art of its own. */
export function addObstacleLayer(document: MapDocument, obstacles: Cells, fields: Partial<TileLayer> = {}): void {
  const firstgid = nextFreeGid(document.tilesets);
  const { tilewidth, tileheight } = document;
  const spacing = { columns: 0, margin: 0, spacing: 0 };
  document.tilesets.push({
    firstgid,
    name: "obstacle",
    tilewidth,
    tileheight,
    tilecount: 1,
    ...spacing,
    tiles: [{ id: 0 }],
  });
  const data = new Uint32Array(obstacles.values.length);
  for (let index = 0; index < data.length; index++) data[index] = obstacles.values[index] * firstgid;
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
