import { fileNameOf, type MapDocument, writeTmj } from "@surefoot/maps";
import { strToU8, type Zippable, zipSync, zlibSync } from "fflate";
import type { Project } from "../project.ts";

/** `moved` has the new paths of the files that change their place. */
export function tmjOf(document: MapDocument, moved = new Map<string, string>()): string {
  return writeTmj(document, {
    pack: (bytes) => zlibSync(bytes, { level: 3 }).toBase64(),
    relativePath: (path) => moved.get(path) ?? path,
  });
}

/** Above the map's folder, from a root or a drive, or a URL. */
const OUTSIDE = /^(\.\.\/|\/|[a-z][a-z\d+.-]*:)/i;

/** The map and its images. Those that lay outside the map's folder move into one of their own within it. */
export function zipOf({ name, document, images }: Project): Uint8Array {
  const outside = [...images.keys()].filter((path) => OUTSIDE.test(path));
  const moved = new Map(outside.map((path, index) => [path, `images/${index + 1}-${fileNameOf(path)}`]));
  const entries: Zippable = { [`${name}.tmj`]: strToU8(tmjOf(document, moved)) };
  for (const [path, bytes] of images) entries[moved.get(path) ?? path] = [bytes, { level: 0 }];
  return zipSync(entries);
}

/** A browser fetches the address after the click has returned. */
const DOWNLOAD_MS = 60_000;

export function download(fileName: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
