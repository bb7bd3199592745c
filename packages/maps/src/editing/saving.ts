import { isBlocked } from "@surefoot/nav";
import type { HasImage, HasProperties, MapDocument } from "../document.ts";
import { allLayers } from "../layers.ts";
import { encodePng } from "../png.ts";
import { textProperty } from "../properties.ts";
import { blankPicture } from "../scene/picture.ts";
import type { MapEditor } from "./map-editor.ts";
import { pictureOf, shadowReader } from "./shadow-painting.ts";

const SHADOW_COLORS = { obstacle: [0, 0, 0, 255], ground: [255, 255, 255, 255], portal: [255, 255, 0, 255] };

/** It has a value for each tile, so that it can lie beside the map that it was made from. */
export function writeObstacleTable({ document: { width, height }, grid, projection }: MapEditor): string {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const cell = projection.cellOfTile({ x, y });
      return Number(isBlocked(grid, cell.x, cell.y));
    }).join(),
  );
  return `${width},${height}\n${rows.join("\n")}\n`;
}

/** A PNG as large as the picture of a picture map. */
export function writeShadowMap(editor: MapEditor): Uint8Array {
  const { tilewidth: cellPixels } = editor.document;
  const { imagewidth: width, imageheight: height } = pictureOf(editor.document) ?? {};
  if (!width || !height) throw new Error("only a map that is one picture has a shadow map");
  const colorAt = shadowReader(editor);
  const shadow = blankPicture(width, height);
  const rowBytes = width * 4;
  for (let y = 0; y < height; y++) {
    if (y % cellPixels > 0) shadow.data.copyWithin(y * rowBytes, (y - 1) * rowBytes, y * rowBytes);
    else
      for (let x = 0; x < width; x++)
        shadow.data.set(SHADOW_COLORS[colorAt(Math.floor(x / cellPixels), y / cellPixels)], y * rowBytes + x * 4);
  }
  return encodePng(shadow);
}

/** The images and masks without which the map would look different. */
export function filesOf({ layers, tilesets }: MapDocument): string[] {
  const owners: (HasImage & HasProperties)[] = [
    ...tilesets.flatMap((tileset) => [tileset, ...(tileset.tiles ?? [])]),
    ...allLayers(layers).flatMap(({ layer }) => (layer.type === "imagelayer" ? layer : [])),
  ];
  const paths = owners.flatMap((owner) => (owner.image ? [owner.image, textProperty(owner, "mask") ?? []].flat() : []));
  return [...new Set(paths)].filter((path) => !path.startsWith("data:"));
}
