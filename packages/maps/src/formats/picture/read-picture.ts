import type { Layer, MapDocument } from "../../document.ts";
import { checkImageSize, checkMapSize } from "../../limits.ts";
import { locating, MapError } from "../../map-error.ts";
import type { ImageSize } from "../../map-source.ts";
import { extensionOf, fileNameOf, withoutExtension } from "../../paths.ts";
import { isShadowMap } from "../companion-files.ts";
import { addObjectLayer, addObstacleLayer, emptyDocument } from "../grid-document.ts";
import type { Reading } from "../reading.ts";
import type { TableBeside } from "../text/obstacle-table.ts";
import { pictureObjects, toProperties } from "./picture-objects.ts";
import { readPictureSettings } from "./picture-settings.ts";
import { readShadowMap } from "./shadow-map.ts";

export const DEFAULT_CELL_PIXELS = 8;

export function pictureLayer(image: string, { width, height }: ImageSize): Layer {
  return {
    type: "imagelayer",
    id: 1,
    name: "picture",
    visible: true,
    opacity: 1,
    image,
    imagewidth: width,
    imageheight: height,
  };
}

export async function openImage(file: string, reading: Reading): Promise<ImageSize & { bytes: Uint8Array }> {
  const bytes = await reading.bytes(file);
  return locating(file, "header", () => {
    const { width, height } = reading.source.measureImage(bytes);
    checkImageSize(width, height);
    return { bytes, width, height };
  });
}

async function readShadow(
  file: string,
  picture: ImageSize,
  cellPixels: number,
  reading: Reading,
): Promise<ReturnType<typeof readShadowMap>> {
  const { bytes, width, height } = await openImage(file, reading);
  if (width !== picture.width || height !== picture.height) {
    const cause = `the shadow map is ${width}×${height} pixels, but its picture is ${picture.width}×${picture.height}`;
    throw new MapError(file, "header", cause);
  }
  return locating(file, "pixels", async () => readShadowMap(await reading.source.decodeImage(bytes), cellPixels));
}

/** A table implies the cell size, unless the usual one fits it. */
function cellPixelsFor(picture: ImageSize, table: TableBeside | undefined): number {
  if (!table || Math.ceil(picture.width / DEFAULT_CELL_PIXELS) === table.cells.width) return DEFAULT_CELL_PIXELS;
  return Math.ceil(picture.width / table.cells.width);
}

/** `family` lists the files that share the picture's name. */
export async function readPicture(
  file: string,
  family: string[],
  table: TableBeside | undefined,
  reading: Reading,
): Promise<MapDocument> {
  if (isShadowMap(file))
    throw new MapError(file, undefined, "this is a shadow map; name the picture that it belongs to");
  const picture = await openImage(file, reading);
  const settingsFile = family.find((sibling) => extensionOf(sibling) === "json");
  const settings = await readPictureSettings(settingsFile, reading);
  const cellPixels = settings.cellSize ?? cellPixelsFor(picture, table);
  const [width, height] = [Math.ceil(picture.width / cellPixels), Math.ceil(picture.height / cellPixels)];
  await locating(file, `at ${cellPixels} px a cell`, () => checkMapSize(width, height));
  if (table && (table.cells.width !== width || table.cells.height !== height)) {
    const sizes = `${table.cells.width}×${table.cells.height} cells, but ${file} is ${width}×${height} cells of ${cellPixels} px`;
    throw new MapError(table.file, "header", `the table is ${sizes}`);
  }

  const shadowFiles = family.filter(isShadowMap);
  const shadowFile = shadowFiles.find((shadow) => extensionOf(shadow) === extensionOf(file)) ?? shadowFiles[0];
  if (shadowFiles.length > 1)
    reading.warn(file, undefined, `it has ${shadowFiles.length} shadow maps; ${shadowFile} is used`);
  const shadow = shadowFile ? await readShadow(shadowFile, picture, cellPixels, reading) : undefined;
  const obstacles = table?.cells ?? shadow?.obstacles;
  if (!obstacles) {
    const name = withoutExtension(fileNameOf(file));
    throw new MapError(
      file,
      undefined,
      `a picture needs a shadow map (${name}.shadow.png) or an obstacle table (${name}.map) beside it`,
    );
  }

  const { name, weather, maxRoute } = settings;
  const document = {
    ...emptyDocument(width, height, cellPixels),
    properties: toProperties({ name, weather, maxRoute }),
  };
  document.layers.push(pictureLayer(file, picture));
  addObstacleLayer(document, obstacles, { visible: false });
  const warn = (place: string, cause: string): void => reading.warn(settingsFile ?? file, place, cause);
  addObjectLayer(document, pictureObjects(settings, shadow?.patches ?? [], cellPixels, warn));
  return document;
}
