import { type Color, outlineOf } from "./color.ts";
import { alphaAt, colorAt, createPicture, drawPicture, paintPixel, type Sprite } from "./picture.ts";

/** An opaque colour, a colour with its alpha, or nothing. */
export type Ink = Color | [color: Color, alpha: number] | undefined;

/** Asks for the ink at the middle of each pixel, measured from the sprite's centre, which is also its origin. */
export function paintField(width: number, height: number, inkAt: (x: number, y: number) => Ink): Sprite {
  const picture = createPicture(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ink = inkAt(x + 0.5 - width / 2, y + 0.5 - height / 2);
      if (typeof ink === "number") paintPixel(picture, x, y, ink);
      else if (ink) paintPixel(picture, x, y, ...ink);
    }
  }
  return { ...picture, originX: Math.floor(width / 2), originY: Math.floor(height / 2) };
}

/** A drawing typed as rows of letters, each a key of `inks`; any other character is empty. */
export function paintLetters(drawing: string, inks: Record<string, Color>): Sprite {
  const rows = drawing.trim().split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  return paintField(width, height, (x, y) => inks[rows[y + height / 2 - 0.5][x + width / 2 - 0.5]]);
}

/** One pixel larger on every side. */
export function outlined(sprite: Sprite): Sprite {
  const picture = createPicture(sprite.width + 2, sprite.height + 2);
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if (alphaAt(sprite, x, y) === 0) continue;
      const edge = outlineOf(colorAt(sprite, x, y));
      for (const offset of [0, 2]) {
        paintPixel(picture, x + offset, y + 1, edge);
        paintPixel(picture, x + 1, y + offset, edge);
      }
    }
  }
  drawPicture(picture, sprite, 1, 1);
  return { ...picture, originX: sprite.originX + 1, originY: sprite.originY + 1 };
}

/** Stacks sprites by their origins, the first at the back, about the centre of a new one. */
export function stack(width: number, height: number, sprites: readonly Sprite[]): Sprite {
  const base = paintField(width, height, () => undefined);
  for (const sprite of sprites) drawPicture(base, sprite, base.originX - sprite.originX, base.originY - sprite.originY);
  return base;
}

/** The same picture, drawn this much further right and down. */
export function shifted(sprite: Sprite, x: number, y: number): Sprite {
  return { ...sprite, originX: sprite.originX - Math.round(x), originY: sprite.originY - Math.round(y) };
}
