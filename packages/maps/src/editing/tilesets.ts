import type { Tileset } from "../document.ts";
import { createObject } from "../formats/grid-document.ts";
import { toProperties } from "../formats/picture/picture-objects.ts";
import { openImage } from "../formats/picture/read-picture.ts";
import { Reading } from "../formats/reading.ts";
import { Companions } from "../formats/tiled/companions.ts";
import { LIMITS } from "../limits.ts";
import { MapError } from "../map-error.ts";
import type { ImageSize, MapSource } from "../map-source.ts";
import { fileNameOf, withoutExtension } from "../paths.ts";
import { nextFreeGid } from "../tiles.ts";
import type { MapEditor } from "./map-editor.ts";

export interface ImageArt {
  image: string;
  /** Without it, the image is one sprite. */
  tileSize?: ImageSize;
  margin?: number;
  spacing?: number;
  colorKey?: string;
  mask?: string;
  /** Every tile is an obstacle; a sprite is one at its foot. */
  blocks?: boolean;
}

/** Numbers the tileset after those of the map, unless the map has it already. */
export function addTileset(editor: MapEditor, tileset: Tileset): Tileset {
  const { tilesets } = editor.document;
  const wordsOf = (each: Tileset): string => JSON.stringify({ ...each, firstgid: 0 });
  const same = tilesets.find((other) => other.name === tileset.name && wordsOf(other) === wordsOf(tileset));
  if (same) return same;
  if (tilesets.length >= LIMITS.tilesets) throw new Error(`the limit is ${LIMITS.tilesets} tilesets`);
  const added = { ...tileset, firstgid: nextFreeGid(tilesets) };
  editor.set(editor.document, { tilesets: [...tilesets, added] });
  return added;
}

/** Throws a `MapError` if the image or its mask cannot be used. */
export async function imageTileset(source: MapSource, art: ImageArt): Promise<Tileset> {
  const { image, tileSize, margin = 0, spacing = 0, colorKey, mask, blocks } = art;
  const reading = new Reading(source);
  const size = await openImage(image, reading);
  const { width, height } = tileSize ?? size;
  const footHeight = Math.min(height, width / 2) / 2;
  const foot = createObject({ id: 1, x: width / 4, y: height - footHeight, width: width / 2, height: footHeight });
  const objectgroup = { type: "objectgroup", draworder: "index", name: "", opacity: 1, visible: true, objects: [foot] };
  const fields = {
    name: withoutExtension(fileNameOf(image)),
    image,
    tilewidth: width,
    tileheight: height,
    tilecount: 0,
    columns: 0,
    transparentcolor: colorKey,
    properties: [
      ...toProperties({ collides: (tileSize && blocks) || undefined }),
      ...(mask ? [{ name: "mask", type: "file", value: mask }] : []),
    ],
    ...(tileSize
      ? { margin, spacing }
      : { margin: 0, spacing: 0, objectalignment: "bottom", tiles: blocks ? [{ id: 0, objectgroup }] : [] }),
  };
  const tileset = await new Companions(reading).addTileset(image, JSON.parse(JSON.stringify(fields)), 1);
  if (reading.warnings.length > 0) throw MapError.worded(reading.warnings[0]);
  if (tileset.tilecount > 0) return tileset;
  throw new MapError(image, undefined, `no tile of ${width}×${height} pixels fits in its ${size.width}×${size.height}`);
}

/** The tiles to offer: not the later frames of animations, nor those that no brush is to choose. */
export function gidsOf({ firstgid, image, tilecount, tiles = [] }: Tileset): number[] {
  const left = new Set<number>();
  for (const { id, probability, animation = [] } of tiles) {
    if (!left.has(id)) for (const { tileid } of animation) if (tileid > id) left.add(tileid);
    if (probability === 0) left.add(id);
  }
  const ids = image
    ? Array.from({ length: tilecount }, (_, id) => id)
    : tiles.flatMap((tile) => (tile.image ? tile.id : []));
  return ids.filter((id) => !left.has(id)).map((id) => firstgid + id);
}

/** Whether its tiles are things to stand on the map, rather than pieces of ground. */
export function isScenery({ image, objectalignment = "unspecified" }: Tileset): boolean {
  return !image || objectalignment !== "unspecified";
}
