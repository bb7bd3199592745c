import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import {
  buildScene,
  encodePng,
  type MapDocument,
  type MapSource,
  type PlayableMap,
  type ScenePicture,
} from "@surefoot/maps";
import { folderSource } from "./map-files.ts";
import type { SceneFiles } from "./scene-routes.ts";

/** 96 bits: no host can make a piece that takes the place of another map's. */
const NAME_LENGTH = 16;
const JPEG_QUALITY = 92;
/** Tile data comes out a little larger than at the default level, and a large map is ready much sooner. */
const QUICKLY = { level: 3 };

/**
 * Builds a map's scene, compressed and named for serving. This takes up to seconds, so it belongs in a worker. A piece
 * is named before it is compressed, so one that is among the `earlier` pieces need not be compressed again.
 */
export async function buildSceneFiles(
  document: MapDocument,
  playable: PlayableMap,
  source: MapSource,
  shippedFolder: string,
  earlier?: SceneFiles["pieces"],
): Promise<SceneFiles> {
  const pieces = new Map<string, Uint8Array>();
  const store = (name: string, pack: () => Uint8Array): string => {
    // A copy, because a small result is a view of a larger buffer, all of which would be sent to the main thread.
    if (!pieces.has(name)) pieces.set(name, earlier?.get(name) ?? new Uint8Array(pack()));
    return name;
  };
  const { manifest, warnings } = await buildScene(document, playable, {
    source,
    shippedSource: folderSource(shippedFolder),
    storeData: (bytes) => store(nameOf("bin", bytes), () => gzipSync(bytes, QUICKLY)),
    storeImage: async (picture) => {
      const name = nameOf(picture.origin === "photo" ? "jpg" : "png", `${picture.width} `, picture.data);
      const bytes = earlier?.get(name) ?? (await encodePicture(picture));
      return store(name, () => bytes);
    },
  });
  const json = JSON.stringify(manifest);
  return { manifest: store(nameOf("json", json), () => gzipSync(json)), pieces, warnings };
}

function nameOf(ending: string, ...content: (Uint8Array | string)[]): string {
  const digest = content.reduce((sum, part) => sum.update(part), createHash("sha256")).digest("base64url");
  return `${digest.slice(0, NAME_LENGTH)}.${ending}`;
}

async function encodePicture(picture: ScenePicture): Promise<Uint8Array> {
  if (!picture.origin) return encodePng(picture);
  const { Jimp, PNGFilterType } = await import("jimp");
  const image = Jimp.fromBitmap({ ...picture, data: Buffer.from(picture.data.buffer) });
  return picture.origin === "photo"
    ? image.getBuffer("image/jpeg", { quality: JPEG_QUALITY })
    : image.getBuffer("image/png", { filterType: PNGFilterType.PATH, deflateLevel: 6 });
}
