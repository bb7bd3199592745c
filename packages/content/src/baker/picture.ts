import { type Color, mix } from "./color.ts";

/** Rows of RGBA bytes, alpha not premultiplied. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A picture with the point, measured from its top left corner, by which it is placed. */
export interface Sprite extends Picture {
  originX: number;
  originY: number;
}

export function createPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

function contains(picture: Picture, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < picture.width && y < picture.height;
}

/** From 0 to 1; 0 outside the picture. */
export function alphaAt(picture: Picture, x: number, y: number): number {
  return contains(picture, x, y) ? picture.data[(y * picture.width + x) * 4 + 3] / 255 : 0;
}

export function colorAt({ data, width }: Picture, x: number, y: number): Color {
  const at = (y * width + x) * 4;
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

/** Paints over what is there. Whole pixels only; those outside the picture are ignored. */
export function paintPixel(picture: Picture, x: number, y: number, color: Color, alpha = 1): void {
  if (alpha <= 0 || !contains(picture, x, y)) return;
  const covered = alpha + alphaAt(picture, x, y) * (1 - alpha);
  const blended = alpha === covered ? color : mix(colorAt(picture, x, y), color, alpha / covered);
  const at = (y * picture.width + x) * 4;
  picture.data[at] = blended >> 16;
  picture.data[at + 1] = blended >> 8;
  picture.data[at + 2] = blended;
  picture.data[at + 3] = Math.round(covered * 255);
}

export function drawPicture(target: Picture, source: Picture, left: number, top: number, opacity = 1): void {
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const alpha = alphaAt(source, x, y);
      if (alpha > 0) paintPixel(target, left + x, top + y, colorAt(source, x, y), alpha * opacity);
    }
  }
}

/** Cuts off empty borders, keeping the origin on the same spot of the drawing. An empty sprite becomes one pixel. */
export function trim(sprite: Sprite): Sprite {
  let [left, top, right, bottom] = [sprite.width - 1, sprite.height - 1, 0, 0];
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if (alphaAt(sprite, x, y) === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const picture = createPicture(Math.max(1, right - left + 1), Math.max(1, bottom - top + 1));
  drawPicture(picture, sprite, -left, -top);
  return { ...picture, originX: sprite.originX - left, originY: sprite.originY - top };
}

export function enlarge(picture: Picture, factor: number): Picture {
  const large = createPicture(picture.width * factor, picture.height * factor);
  for (let y = 0; y < large.height; y++) {
    for (let x = 0; x < large.width; x++) {
      const [fromX, fromY] = [Math.floor(x / factor), Math.floor(y / factor)];
      paintPixel(large, x, y, colorAt(picture, fromX, fromY), alphaAt(picture, fromX, fromY));
    }
  }
  return large;
}
