import { imageSize } from "image-size";
import type { ImageSize } from "./map-source.ts";

const FORMATS = ["png", "jpg", "bmp", "gif", "tiff"];
const NOT_AN_IMAGE = "it is not a PNG, JPEG, BMP, GIF or TIFF image";
/** Orientations from 5 up are a quarter turn, which decoding applies. */
const FIRST_TURNED_ORIENTATION = 5;

export function measureImage(bytes: Uint8Array): ImageSize {
  let header: ReturnType<typeof imageSize>;
  try {
    header = imageSize(bytes);
  } catch {
    throw new Error(NOT_AN_IMAGE);
  }
  const { type = "", width, height, orientation = 1 } = header;
  if (!FORMATS.includes(type)) throw new Error(NOT_AN_IMAGE);
  return orientation >= FIRST_TURNED_ORIENTATION ? { width: height, height: width } : { width, height };
}
