import type { DecodedImage, ImageSize } from "../map-source.ts";
import type { Box } from "./geometry.ts";

export interface ScenePicture extends DecodedImage {
  /** Part of an image layer, which compresses unlike pixel art; a photo has been through JPEG already. */
  origin?: "painting" | "photo";
}

export function blankPicture(width: number, height: number): DecodedImage {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Copies as much of the box as lies inside the source. */
export function copyBox(source: DecodedImage, box: Box, target: DecodedImage, left: number, top: number): void {
  const width = Math.min(box.width, source.width - box.x);
  const height = Math.min(box.height, source.height - box.y);
  for (let row = 0; row < height && width > 0; row++) {
    const start = ((box.y + row) * source.width + box.x) * 4;
    target.data.set(source.data.subarray(start, start + width * 4), ((top + row) * target.width + left) * 4);
  }
}

export function cropped(source: DecodedImage, box: Box): DecodedImage {
  const picture = blankPicture(box.width, box.height);
  copyBox(source, box, picture, 0, 0);
  return picture;
}

/** Boxes no larger than `side` that cover a picture of this size. */
export function partsOf({ width, height }: ImageSize, side: number): Box[] {
  const parts: Box[] = [];
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      parts.push({ x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) });
    }
  }
  return parts;
}

/** The smallest box around all that is not transparent within a box; undefined if there is nothing. */
export function paintedBounds({ width, data }: DecodedImage, within: Box): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = within.y; y < within.y + within.height; y++) {
    for (let x = within.x; x < within.x + within.width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function isOpaque({ data }: DecodedImage): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return false;
  return true;
}

/** Each new pixel is the mean of those it covers, weighted by their opacity. */
export function resized(source: DecodedImage, width: number, height: number): DecodedImage {
  if (width === source.width && height === source.height) return source;
  const picture = blankPicture(width, height);
  const { data } = source;
  for (let y = 0; y < height; y++) {
    const top = Math.floor((y * source.height) / height);
    const bottom = Math.max(top + 1, Math.floor(((y + 1) * source.height) / height));
    for (let x = 0; x < width; x++) {
      const left = Math.floor((x * source.width) / width);
      const right = Math.max(left + 1, Math.floor(((x + 1) * source.width) / width));
      let [red, green, blue, weight] = [0, 0, 0, 0];
      for (let row = top; row < bottom; row++) {
        for (let at = (row * source.width + left) * 4; at < (row * source.width + right) * 4; at += 4) {
          red += data[at] * data[at + 3];
          green += data[at + 1] * data[at + 3];
          blue += data[at + 2] * data[at + 3];
          weight += data[at + 3];
        }
      }
      const at = (y * width + x) * 4;
      picture.data[at] = red / weight;
      picture.data[at + 1] = green / weight;
      picture.data[at + 2] = blue / weight;
      picture.data[at + 3] = weight / ((right - left) * (bottom - top));
    }
  }
  return picture;
}
