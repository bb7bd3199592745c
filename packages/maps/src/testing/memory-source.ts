import { unzipSync, zstdDecompressSync } from "node:zlib";
import type { MapSource } from "../map-source.ts";
import { openMap } from "../open-map.ts";
import { folderOf } from "../paths.ts";

/** An image file of the tests' own: its size, then its pixels as they are. */
export function imageFile(width: number, height: number, colourAt?: (x: number, y: number) => number[]) {
  const bytes = Buffer.alloc(8 + (colourAt ? width * height * 4 : 0), 255);
  bytes.writeUInt32LE(width, 0);
  bytes.writeUInt32LE(height, 4);
  for (let index = 0; colourAt && index < width * height; index++) {
    bytes.set(colourAt(index % width, Math.floor(index / width)), 8 + index * 4);
  }
  return bytes;
}

/** Files that are neither text nor bytes are stored as JSON. */
function memorySource(files: Record<string, unknown>): MapSource {
  const measureImage = (bytes: Buffer) => ({ width: bytes.readUInt32LE(0), height: bytes.readUInt32LE(4) });
  return {
    read: async (path) => {
      const file = files[path];
      if (file === undefined) throw new Error("there is no such file");
      return file instanceof Buffer ? file : Buffer.from(typeof file === "string" ? file : JSON.stringify(file));
    },
    list: async (folder) =>
      Object.keys(files).flatMap((path) => (folderOf(path) === folder ? path.slice(folder.length) : [])),
    inflate: (bytes, compression, maxOutputLength) =>
      (compression === "zstd" ? zstdDecompressSync : unzipSync)(bytes, { maxOutputLength }),
    measureImage,
    decodeImage: async (bytes: Buffer) => ({ ...measureImage(bytes), data: bytes.subarray(8) }),
  };
}

/** Opens the first of the files. `rows` is its obstacle grid as text. */
export async function openFirst(files: Record<string, unknown>) {
  const opened = await openMap(Object.keys(files)[0], memorySource(files));
  const { width, height, bits } = opened.playable.grid;
  const cells = Array.from({ length: width * height }, (_, index) => (bits[index >> 3] >> (index & 7)) & 1).join("");
  return { ...opened, rows: Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)) };
}

export function tiledMap(width: number, height: number, fields: object) {
  return { type: "map", orientation: "orthogonal", width, height, tilewidth: 16, tileheight: 16, ...fields };
}

export function properties(values: object) {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}
