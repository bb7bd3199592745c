import type { MapSource } from "../../map-source.ts";
import type { FileChunk, FileTileLayer } from "./schema.ts";

const LARGEST_GID = 0xffff_ffff;

function badTile(index: number, width: number): Error {
  return new Error(`the tile at ${index % width},${Math.floor(index / width)} is not a tile id`);
}

function checkCount(found: number, { width, height }: FileChunk): void {
  if (found !== width * height)
    throw new Error(`it holds ${found} tiles, but ${width}×${height} needs ${width * height}`);
}

function fromList(list: unknown[], chunk: FileChunk): Uint32Array {
  checkCount(list.length, chunk);
  const gids = new Uint32Array(list.length);
  for (let index = 0; index < list.length; index++) {
    const gid = list[index];
    // Some exporters write a flipped tile as a signed number.
    if (typeof gid !== "number" || (gid !== gid >>> 0 && gid !== (gid | 0))) throw badTile(index, chunk.width);
    gids[index] = gid;
  }
  return gids;
}

function fromCsv(text: string, chunk: FileChunk): Uint32Array {
  const gids = new Uint32Array(chunk.width * chunk.height);
  let count = 0;
  let gid = -1;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 32;
    if (code >= 48 && code <= 57) {
      gid = Math.max(gid, 0) * 10 + code - 48;
    } else if ((code > 32 && code !== 44) || gid > LARGEST_GID) {
      throw badTile(count, chunk.width);
    } else if (gid >= 0) {
      gids[count++] = gid;
      gid = -1;
    }
  }
  checkCount(count, chunk);
  return gids;
}

function fromBase64(text: string, chunk: FileChunk, { compression }: FileTileLayer, source: MapSource): Uint32Array {
  const binary = atob(text);
  let bytes: Uint8Array = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  if (compression) bytes = source.inflate(bytes, compression, chunk.width * chunk.height * 4);
  checkCount(bytes.length / 4, chunk);
  const gids = new Uint32Array(bytes.length / 4);
  new Uint8Array(gids.buffer).set(bytes);
  return gids;
}

export function decodeChunk(chunk: FileChunk, layer: FileTileLayer, source: MapSource): Uint32Array {
  const { data } = chunk;
  if (typeof data !== "string") return fromList(data, chunk);
  if (!/\S/.test(data)) return new Uint32Array(chunk.width * chunk.height);
  return layer.encoding === "csv" ? fromCsv(data, chunk) : fromBase64(data, chunk, layer, source);
}
