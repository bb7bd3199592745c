import { checkMapSize, checkUnpackedSize, LIMITS } from "../../limits.ts";
import { locating, MapError } from "../../map-error.ts";
import type { MapSource } from "../../map-source.ts";
import type { FileChunk, FileLayer, FileMap, FileTileLayer } from "./schema.ts";
import { decodeChunk } from "./tile-data.ts";

/** A rectangle of tiles, in the file's coordinates. */
interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Piece = Area & { gids: Uint32Array };

function flatten(layers: FileLayer[], depth: number): FileLayer[] {
  if (depth > LIMITS.groupDepth) throw new Error(`the limit is ${LIMITS.groupDepth} levels of nested groups`);
  return layers.flatMap((layer) => (layer.type === "group" ? [layer, ...flatten(layer.layers, depth + 1)] : [layer]));
}

function chunksOf({ chunks, data, x = 0, y = 0, width, height }: FileTileLayer, map: FileMap): FileChunk[] {
  if (chunks || !data || (map.infinite && typeof data === "string" && !/\S/.test(data))) return chunks ?? [];
  return [{ x: Math.round(x), y: Math.round(y), width: width ?? map.width, height: height ?? map.height, data }];
}

function chunkedArea(chunks: Area[], map: FileMap): Area | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of chunks) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  if (left === Infinity) return undefined;
  // Starting on an odd row or column would swap the shifted ones with the others.
  if (map.orientation === "staggered") [left, top] = [left - (left & 1), top - (top & 1)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function assemble(pieces: Piece[], area: Area): Uint32Array {
  const [first] = pieces;
  const fills = first?.x === area.x && first.y === area.y && first.width === area.width && first.height === area.height;
  if (fills && pieces.length === 1) return first.gids;
  const data = new Uint32Array(area.width * area.height);
  for (const { x, y, width, height, gids } of pieces) {
    const left = Math.max(x, area.x);
    const length = Math.min(x + width, area.x + area.width) - left;
    for (let row = Math.max(y, area.y); length > 0 && row < Math.min(y + height, area.y + area.height); row++) {
      const start = (row - y) * width + left - x;
      data.set(gids.subarray(start, start + length), (row - area.y) * area.width + left - area.x);
    }
  }
  return data;
}

/** Unpacks every tile layer over one area. Sizes are checked from what the file declares, before any unpacking. */
export async function unpackTileLayers(
  file: string,
  map: FileMap,
  source: MapSource,
): Promise<{ area: Area; tiles: Map<FileTileLayer, Uint32Array> }> {
  const layers = flatten(map.layers, 0);
  if (layers.length > LIMITS.layers) throw new MapError(file, "layers", `the limit is ${LIMITS.layers} layers`);
  const tileLayers = layers.filter((layer) => layer.type === "tilelayer");
  const chunks = tileLayers.map((layer) => chunksOf(layer, map));
  const declared = { x: 0, y: 0, width: map.width, height: map.height };
  const area = (map.infinite && chunkedArea(chunks.flat(), map)) || declared;
  checkMapSize(area.width, area.height);
  checkUnpackedSize(area.width * area.height * tileLayers.length);
  checkUnpackedSize(chunks.flat().reduce((cells, chunk) => cells + chunk.width * chunk.height, 0));

  const pieces: Piece[][] = [];
  for (const [index, layer] of tileLayers.entries()) {
    const decode = (chunk: FileChunk): Piece => {
      checkMapSize(chunk.width, chunk.height);
      return { ...chunk, gids: decodeChunk(chunk, layer, source) };
    };
    pieces.push(await locating(file, `layer "${layer.name}"`, () => chunks[index].map(decode)));
  }
  return { area, tiles: new Map(tileLayers.map((layer, index) => [layer, assemble(pieces[index], area)])) };
}
