import type { Layer, MapDocument, TileLayer } from "../../document.ts";
import { nextLayerId, nextObjectId } from "../../layers.ts";
import { moveFileReferences } from "./file-references.ts";

interface TmjOutput {
  /** Compresses with zlib and encodes as base64. */
  pack(bytes: Uint8Array): string;
  /** Turns a path of the document into one from the folder that the file is written to. */
  relativePath(path: string): string;
}

const CHUNK_TILES = 16;

function pack(gids: Uint32Array, output: TmjOutput): string {
  return output.pack(new Uint8Array(gids.buffer, gids.byteOffset, gids.byteLength));
}

function paintedChunks(
  { data }: TileLayer,
  { width, height, origin }: Required<Pick<MapDocument, "width" | "height" | "origin">>,
  output: TmjOutput,
): object[] {
  const chunks: object[] = [];
  for (let top = 0; top < height; top += CHUNK_TILES) {
    for (let left = 0; left < width; left += CHUNK_TILES) {
      const size = { width: Math.min(CHUNK_TILES, width - left), height: Math.min(CHUNK_TILES, height - top) };
      const gids = new Uint32Array(size.width * size.height);
      for (let row = 0; row < size.height; row++) {
        const start = (top + row) * width + left;
        gids.set(data.subarray(start, start + size.width), row * size.width);
      }
      // The first and the last chunk give the map its size, painted or not.
      const isCorner = left + top === 0 || (left + size.width === width && top + size.height === height);
      if (isCorner || gids.some((gid) => gid !== 0))
        chunks.push({ x: origin.x + left, y: origin.y + top, ...size, data: pack(gids, output) });
    }
  }
  return chunks;
}

function layerJson(layer: Layer, document: MapDocument, output: TmjOutput): object {
  const placed = { x: 0, y: 0, ...layer };
  if (layer.type === "group")
    return { ...placed, layers: layer.layers.map((child) => layerJson(child, document, output)) };
  if (layer.type !== "tilelayer") return placed;
  const { width, height, origin } = document;
  const packed = { ...placed, width, height, encoding: "base64", compression: "zlib" };
  if (!origin) return { ...packed, data: pack(layer.data, output) };
  const chunks = paintedChunks(layer, { width, height, origin }, output);
  return { ...packed, data: undefined, startx: origin.x, starty: origin.y, chunks };
}

/** The text of a `.tmj` file that needs nothing beside it but its images. */
export function writeTmj(document: MapDocument, output: TmjOutput): string {
  const { origin, nominalSize, layers, ...fields } = moveFileReferences(document, output.relativePath);
  const json = {
    renderorder: "right-down",
    ...fields,
    nextlayerid: nextLayerId(document),
    nextobjectid: nextObjectId(document),
    ...nominalSize,
    type: "map",
    version: "1.10",
    infinite: origin !== undefined,
    layers: layers.map((layer) => layerJson(layer, document, output)),
  };
  return `${JSON.stringify(json, undefined, 1)}\n`;
}
