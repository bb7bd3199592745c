import { constants } from "node:fs";
import { mkdir, open, readdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { deflateSync, unzipSync, zstdDecompressSync } from "node:zlib";
import {
  type Compression,
  LIMITS,
  locating,
  type MapDocument,
  type MapSource,
  measureImage,
  megabytes,
  writeTmj,
} from "@surefoot/maps";
import { decodeImage } from "./images.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such folder",
  EISDIR: "this is a folder",
  EACCES: "permission is denied",
  ELOOP: "its links go round in a circle",
};

/** Node's own messages hold absolute paths, which are no business of whoever reads a map's errors. */
async function withPlainCause<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new Error(CAUSES[error.code] ?? `the system answers ${error.code}`) : error;
  });
}

async function readRegularFile(file: string): Promise<Uint8Array> {
  // Opening a named pipe would otherwise wait for a writer.
  await using handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = await handle.stat();
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? CAUSES.EISDIR : "this is not a regular file");
  if (stats.size > LIMITS.fileBytes) {
    throw new Error(`the file is ${megabytes(stats.size)}; the limit is ${megabytes(LIMITS.fileBytes)}`);
  }
  return await handle.readFile();
}

function inflate(bytes: Uint8Array, compression: Compression, maxBytes: number): Uint8Array {
  const unpack = compression === "zstd" ? zstdDecompressSync : unzipSync;
  try {
    return unpack(bytes, { maxOutputLength: maxBytes, chunkSize: maxBytes + 64 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isTooLarge = code === "ERR_BUFFER_TOO_LARGE";
    throw new Error(
      isTooLarge
        ? `it unpacks to more than the ${maxBytes} bytes of its size`
        : `its ${compression} data is damaged (${message})`,
    );
  }
}

/** Files that come from `read`, with none beside a map unless `list` says so. */
export function sourceOver(read: MapSource["read"], list: MapSource["list"] = async () => []): MapSource {
  return {
    read: async (file) => {
      const embedded = /^data:[^,]*;base64,/.exec(file);
      if (embedded) return Buffer.from(file.slice(embedded[0].length), "base64");
      if (/^[a-z][a-z\d+.-]+:\/\//i.test(file)) throw new Error("URLs are not followed");
      return read(file);
    },
    list,
    inflate,
    measureImage,
    decodeImage,
  };
}

function sourceAt(locate: (file: string) => Promise<string>): MapSource {
  return sourceOver(
    (file) => withPlainCause(locate(file).then(readRegularFile)),
    (folder) => withPlainCause(locate(folder).then((found) => readdir(found))),
  );
}

/** Any file that the user can read, from the working directory: for commands run on one's own maps. */
export function localSource(): MapSource {
  return sourceAt(async (file) => path.resolve(file));
}

function isWithin(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** The files under one folder and no others, however a path or a link leads out of it. */
export function folderSource(folder: string): MapSource {
  return sourceAt(async (file) => {
    const root = await realpath(folder);
    const named = path.resolve(root, file);
    // The name is judged first, so that the answer does not tell whether a file outside exists.
    const real = isWithin(root, named) ? await realpath(named) : named;
    if (!isWithin(root, real)) throw new Error("it is outside the maps folder");
    return real;
  });
}

export function tmjOf(document: MapDocument, relativePath: (path: string) => string): string {
  return writeTmj(document, { pack: (bytes) => deflateSync(bytes).toString("base64"), relativePath });
}

/** Writes a document that was read through `localSource` as a `.tmj` file. */
export function saveTmj(document: MapDocument, file: string): Promise<void> {
  const text = tmjOf(document, (target) =>
    /^[a-z][a-z\d+.-]+:/i.test(target) ? target : portablePath(path.relative(path.dirname(file), target)),
  );
  return locating(file, undefined, () =>
    withPlainCause(mkdir(path.dirname(file), { recursive: true }).then(() => writeFile(file, text))),
  );
}

/** A path as the system spells it, in the spelling that documents use. */
export function portablePath(file: string): string {
  return file.replaceAll(path.sep, "/");
}
