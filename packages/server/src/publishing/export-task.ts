import { hash } from "node:crypto";
import { extensionOf, fileNameOf, isImageFile, readMap } from "@surefoot/maps";
import { tmjOf } from "../maps/map-files.ts";
import { type MapLocation, sourceOf } from "../maps/map-location.ts";
import { answering, type Problem } from "../maps/problem.ts";
import type { Files } from "./file-store.ts";
import { readShipped } from "./shipped-files.ts";

interface ExportRequest {
  location: MapLocation;
  shippedFolder: string;
}

/** Any map as a `.tmj` that can be published as it is, once the images that come with it are stored. */
export function exportMap({
  location,
  shippedFolder,
}: ExportRequest): Promise<{ tmj: Uint8Array; images: Files } | Problem> {
  return answering(location.file, async () => {
    const source = sourceOf(location);
    const unshipped = new Map<string, Uint8Array>();
    const shipped = new Set<string>();
    const read = async (path: string): Promise<Uint8Array> => {
      const bytes = await source.read(path);
      if ((await readShipped(shippedFolder, fileNameOf(path)))?.equals(bytes)) shipped.add(path);
      else unshipped.set(path, bytes);
      return bytes;
    };
    const { document } = await readMap(location.file, { ...source, read });
    const images: Files = new Map();
    const tmj = tmjOf(document, (path) => {
      if (shipped.has(path)) return fileNameOf(path);
      const bytes = unshipped.get(path);
      if (!bytes || !isImageFile(path)) return path;
      const name = hash("sha256", bytes);
      images.set(name, bytes);
      return `${name}.${extensionOf(path)}`;
    });
    return { tmj: Buffer.from(tmj), images };
  });
}
