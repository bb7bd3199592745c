import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { buildScene, encodePng, type MapDocument, type MapSource, type PlayableMap } from "@surefoot/maps";
import { folderSource } from "./map-files.ts";
import type { SceneFiles } from "./scene-routes.ts";

/** 96 bits: no host can make a piece that takes the place of another map's. */
const NAME_LENGTH = 16;

/** Builds a map's scene, compressed and named for serving. This takes up to seconds, so it belongs in a worker. */
export async function buildSceneFiles(
  document: MapDocument,
  playable: PlayableMap,
  source: MapSource,
  shippedFolder: string,
): Promise<SceneFiles> {
  const pieces = new Map<string, Uint8Array>();
  const store = (content: Uint8Array | string, ending: string, pack: () => Uint8Array): string => {
    const name = `${hash("sha256", content, "base64url").slice(0, NAME_LENGTH)}.${ending}`;
    // A copy, because a small result is a view of a larger buffer, all of which would be sent to the main thread.
    if (!pieces.has(name)) pieces.set(name, new Uint8Array(pack()));
    return name;
  };
  const { manifest, warnings } = await buildScene(document, playable, {
    source,
    shippedSource: folderSource(shippedFolder),
    storeData: (bytes) => store(bytes, "bin", () => gzipSync(bytes)),
    storeImage: (image) => {
      const png = encodePng(image);
      return store(png, "png", () => png);
    },
  });
  const json = JSON.stringify(manifest);
  return { manifest: store(json, "json", () => gzipSync(json)), pieces, warnings };
}
