import type { Layer, MapDocument, MapObject, Tileset } from "../../document.ts";
import { locating } from "../../map-error.ts";
import type { MapSource } from "../../map-source.ts";
import { resolvePath } from "../../paths.ts";
import { validate } from "../json.ts";
import { Reading } from "../reading.ts";
import { Companions, rooted } from "./companions.ts";
import { type FileLayer, mapSchema, tilesetSchema } from "./schema.ts";
import { unpackTileLayers } from "./tile-layers.ts";
import { parseTiledFile } from "./tiled-file.ts";

export async function readTiledMap(file: string, text: string, reading: Reading): Promise<MapDocument> {
  const map = rooted(file, validate(file, mapSchema, parseTiledFile(file, text, "map")));
  const { area, tiles } = await locating(file, "size", () => unpackTileLayers(file, map, reading.source));

  const companions = new Companions(reading);
  for (const [index, { source, firstgid, ...fields }] of map.tilesets.entries()) {
    if (source) await companions.addExternalTileset(resolvePath(file, source), firstgid, file);
    else await companions.addTileset(file, validate(file, tilesetSchema, fields, `tileset ${index + 1}`), firstgid);
  }

  async function resolveLayer(layer: FileLayer): Promise<Layer> {
    switch (layer.type) {
      case "group":
        return { ...layer, layers: await resolveLayers(layer.layers) };
      case "objectgroup": {
        const objects: MapObject[] = [];
        for (const object of layer.objects) objects.push(await companions.resolveObject(object, file));
        return { ...layer, objects };
      }
      case "imagelayer": {
        // Before Tiled 0.15 an image layer's offset was its x and y.
        const { x, y, ...fields } = await companions.measured(layer, file, `layer "${layer.name}"`);
        return x || y ? { offsetx: x, offsety: y, ...fields } : fields;
      }
      case "tilelayer": {
        const { chunks, encoding, compression, x, y, width, height, startx, starty, ...fields } = layer;
        return { ...fields, data: tiles.get(layer) as Uint32Array };
      }
    }
  }

  async function resolveLayers(layers: FileLayer[]): Promise<Layer[]> {
    const resolved: Layer[] = [];
    for (const layer of layers) resolved.push(await resolveLayer(layer));
    return resolved;
  }

  const { infinite, ...fields } = map;
  return {
    ...fields,
    width: area.width,
    height: area.height,
    origin: infinite ? { x: area.x, y: area.y } : undefined,
    nominalSize: infinite ? { width: map.width, height: map.height } : undefined,
    layers: await resolveLayers(map.layers),
    tilesets: companions.tilesets,
  };
}

/** A tileset file on its own, numbered from 1. */
export function readTileset(path: string, source: MapSource): Promise<Tileset> {
  return new Companions(new Reading(source)).addExternalTileset(path, 1, path);
}
