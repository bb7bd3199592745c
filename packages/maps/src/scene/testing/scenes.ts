import { derivePlayable } from "../../playable/derive-playable.ts";
import { createProjection } from "../../projection.ts";
import { buildScene } from "../build-scene.ts";
import { forEachPlacement } from "../placements.ts";

export function picture(width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return { width, height, data };
}

export function propertiesOf(values) {
  return Object.entries(values).map(([name, value]) => ({ name, type: "string", value }));
}

export function layer(type, fields) {
  return { type, name: "layer", visible: true, opacity: 1, ...fields };
}

/** A collection with one tile for each picture, in order, from gid 1. */
export function collectionOf(images, fields = {}) {
  const tiles = Object.entries(images).map(([image, { width, height }], id) => ({
    id,
    image,
    imagewidth: width,
    imageheight: height,
  }));
  return {
    firstgid: 1,
    name: "art",
    tilewidth: 16,
    tileheight: 16,
    tilecount: tiles.length,
    columns: 0,
    margin: 0,
    spacing: 0,
    tiles,
    ...fields,
  };
}

/** Builds the scene of a document whose images are given already decoded. */
export async function sceneOf(fields, images) {
  const document = {
    orientation: "orthogonal",
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [collectionOf(images)],
    ...fields,
  };
  const source = {
    async read(path) {
      if (!images[path]) throw new Error("there is no such file");
      return images[path];
    },
    measureImage: (image) => image,
    decodeImage: async (image) => structuredClone(image),
  };
  const pieces = [];
  const store = (piece) => String(pieces.push(piece) - 1);
  const io = { source, shippedSource: source, storeData: store, storeImage: store };
  const { manifest, warnings } = await buildScene(document, derivePlayable(document).playable, io);
  const content = {
    ...manifest,
    projection: createProjection(manifest.layout),
    dataOf: (piece) => pieces[piece].buffer,
  };
  return {
    manifest,
    warnings,
    pieces,
    content,
    placedIn(index, box = { x: -1e4, y: -1e4, width: 2e4, height: 2e4 }) {
      const placed = [];
      forEachPlacement(content, manifest.layers[index], box, (sprite, matrix, x, y, feet) =>
        placed.push({ sprite, matrix, x, y, feet }),
      );
      return placed;
    },
    /** A pixel of a sprite's first frame, read back from the pages. */
    colorAt(sprite, x, y) {
      for (const [page, pageX, pageY, width, height, left, top] of manifest.sprites[sprite].frames[0]) {
        if (x < left || y < top || x >= left + width || y >= top + height) continue;
        const image = pieces[manifest.pages[page]];
        const at = ((pageY + y - top) * image.width + pageX + x - left) * 4;
        return [...image.data.subarray(at, at + 4)];
      }
      return [0, 0, 0, 0];
    },
  };
}
