import { hash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { isImageFile, MapError } from "@surefoot/maps";
import { decodeImage } from "../maps/images.ts";
import { keepChecked } from "../maps/last-checked.ts";
import { sourceOver } from "../maps/map-files.ts";
import { companionNameOf } from "../maps/map-location.ts";
import { answering, type Problem } from "../maps/problem.ts";
import { openPlayableMap, summarize } from "../maps/survey.ts";
import type { Files } from "./file-store.ts";
import { refuseNamesakes } from "./namesakes.ts";
import type { VersionContents } from "./published-maps.ts";
import { readShipped } from "./shipped-files.ts";

const UNKNOWN_FILE = "no shipped file has that name, and it is not the SHA-256 of a stored image";

/** Whatever in a map's text might name a stored image. A worker cannot ask the database, so it is handed these. */
export async function hashesIn(body: Blob): Promise<string[]> {
  const names = (await body.text()).matchAll(/["/\\]([\da-f]{64})[."]/gi);
  return [...new Set(names.map(([, name]) => name.toLowerCase()))];
}

interface MapUpload {
  id: string;
  body: Blob;
  stored: Files;
  shippedFolder: string;
}

/** Reads an upload as any other map is read, except that an image which cannot be found stops it. */
export function checkMap({
  id,
  body,
  stored,
  shippedFolder,
}: MapUpload): Promise<{ contents: VersionContents; files: Files } | Problem> {
  const file = `${id}.tmj`;
  return answering(file, async () => {
    const text = await body.bytes();
    const files: Files = new Map();
    const keep = (bytes: Uint8Array): string => {
      const name = hash("sha256", bytes);
      if (!stored.has(name)) files.set(name, bytes);
      return name;
    };
    const companions = new Map<string, string>();
    const shippedImages = new Map<string, Uint8Array>();
    const missing: string[] = [];
    const source = sourceOver(async (path) => {
      if (path === file) return text;
      const name = companionNameOf(path);
      const bytes = stored.get(name) ?? (await readShipped(shippedFolder, name));
      if (!bytes) {
        missing.push(path);
        throw new Error(UNKNOWN_FILE);
      }
      if (isImageFile(name)) shippedImages.set(name, bytes);
      companions.set(name, keep(bytes));
      return bytes;
    });
    // zlib works on another thread meanwhile, and needs no turn of this one if it has room for all of its output.
    const gzipping = promisify(gzip)(text, { level: 1, chunkSize: text.length + 1024 });
    const [gzipped, opened] = await Promise.all([gzipping, openPlayableMap(file, source)]);
    if (missing.length > 0) throw new MapError(file, `image "${missing[0]}"`, UNKNOWN_FILE);
    refuseNamesakes(file, text, shippedImages);
    const parts = { text: keep(new Uint8Array(gzipped)), companions: [...companions] };
    const digest = hash("sha256", JSON.stringify([id, parts]));
    keepChecked(digest, opened);
    return { contents: { summary: summarize(file, opened), digest, ...parts }, files };
  });
}

export function checkImage(upload: { hash: string; body: Blob }): Promise<{ bytes: Uint8Array } | Problem> {
  return answering("the image", async () => {
    const bytes = await upload.body.bytes();
    const actual = hash("sha256", bytes);
    if (actual !== upload.hash) throw new Error(`its SHA-256 is ${actual}, which must be its name`);
    await decodeImage(bytes);
    return { bytes };
  });
}
