import { gunzipSync } from "node:zlib";
import { fileNameOf, type MapSource } from "@surefoot/maps";
import { assetHashOf } from "@surefoot/protocol";
import { folderSource, sourceOver } from "./map-files.ts";

/** Where a worker finds a map: in a folder, or in what was published, which is handed over whole. */
export type MapLocation = { file: string } & (
  | { folder: string }
  | { digest: string; gzippedText: Uint8Array; companions: Map<string, Uint8Array> }
);

/** What a path in a published map stands for. Its folders are those of the author's computer, and mean nothing here. */
export function companionNameOf(path: string): string {
  return assetHashOf(path) ?? fileNameOf(path);
}

export function sourceOf(location: MapLocation): MapSource {
  if ("folder" in location) return folderSource(location.folder);
  const { file, gzippedText, companions } = location;
  return sourceOver(async (path) => {
    const bytes = path === file ? gunzipSync(gzippedText) : companions.get(companionNameOf(path));
    if (!bytes) throw new Error("it was not published with the map");
    return bytes;
  });
}
