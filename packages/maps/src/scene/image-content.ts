import type { ImageLayer } from "../document.ts";
import type { DecodedImage } from "../map-source.ts";
import { textProperty } from "../properties.ts";
import type { ImageContent } from "./draft.ts";
import { PART_SIDE } from "./pages.ts";
import { blankPicture, copyBox, isOpaque, partsOf } from "./picture.ts";
import type { SpriteBook } from "./sprite-book.ts";

/** A smaller image that repeats is repeated beforehand, so that filling the screen takes few quads. */
const LEAST_PERIOD = 128;

export async function imageContent(layer: ImageLayer, book: SpriteBook): Promise<ImageContent | undefined> {
  const key = JSON.stringify([
    layer.image,
    layer.transparentcolor,
    textProperty(layer, "mask"),
    layer.repeatx,
    layer.repeaty,
  ]);
  if (!book.imageContents.has(key)) book.imageContents.set(key, await cutImage(layer, book));
  return book.imageContents.get(key);
}

async function cutImage(layer: ImageLayer, book: SpriteBook): Promise<ImageContent | undefined> {
  const original = await book.shelf.imageOf(layer);
  if (!original) return undefined;
  const image = repeated(
    original,
    layer.repeatx ? Math.ceil(LEAST_PERIOD / original.width) : 1,
    layer.repeaty ? Math.ceil(LEAST_PERIOD / original.height) : 1,
  );
  const isJpeg = /\.jpe?g$/i.test(layer.image ?? "");
  const parts = partsOf(image, PART_SIDE).flatMap((bounds) => {
    const picture = book.shelf.cut(image, bounds);
    const origin = isJpeg && picture && isOpaque(picture) ? "photo" : "painting";
    const sprite = picture && book.add([{ ...picture, origin }]);
    return sprite === undefined ? [] : [{ sprite, bounds }];
  });
  const period = { x: layer.repeatx ? image.width : 0, y: layer.repeaty ? image.height : 0 };
  return parts.length > 0 ? { kind: "image", parts, period } : undefined;
}

function repeated(image: DecodedImage, across: number, down: number): DecodedImage {
  if (across * down === 1) return image;
  const { width, height } = image;
  const picture = blankPicture(width * across, height * down);
  for (let y = 0; y < picture.height; y += height) {
    for (let x = 0; x < picture.width; x += width) copyBox(image, { x: 0, y: 0, width, height }, picture, x, y);
  }
  return picture;
}
