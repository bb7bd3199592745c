import { alphaAt, colorAt, drawPicture, type Picture, paintPixel, type Sprite } from "../../baker/picture.ts";
import { bakeScenery, feetOf, type Scenery } from "../../scenery/scenery.ts";
import { TILE_PIXELS } from "../../terrain/texel.ts";
import type { Placed } from "../site.ts";

/** A baked thing and the pixel of the picture that its top left corner is on. */
export interface Figure {
  sprite: Sprite;
  left: number;
  top: number;
}

const baked = new Map<Scenery, Sprite[]>();

export function figureOf({ kind, variant, at }: Placed): Figure {
  const sprites = baked.get(kind) ?? [];
  baked.set(kind, sprites);
  sprites[variant] ??= bakeScenery(kind, variant);
  const [sprite, feet] = [sprites[variant], feetOf(kind)];
  const [left, top] = [at[0] * TILE_PIXELS + feet.x - sprite.originX, at[1] * TILE_PIXELS + feet.y - sprite.originY];
  return { sprite, left: Math.round(left), top: Math.round(top) };
}

/** The pixels of the picture that a figure covers, taking every `step`th each way. */
export function* opaquePixels({ sprite, left, top }: Figure, step: number): Generator<[x: number, y: number]> {
  for (let y = 0; y < sprite.height; y += step) {
    for (let x = 0; x < sprite.width; x += step) if (alphaAt(sprite, x, y) === 1) yield [left + x, top + y];
  }
}

const REFLECTION_OPACITY = 0.25;
const RIPPLE_SHIFTS = [0, 1, 2, 1, 0, -1, -2, -1];

function reflect(picture: Picture, { sprite, left, top }: Figure, isWater: (x: number, y: number) => boolean): void {
  for (let up = 0; up < sprite.originY; up++) {
    const [y, row] = [top + sprite.originY + up + 6, sprite.originY - 1 - up];
    for (let column = 0; column < sprite.width && y % 4 > 0; column++) {
      const x = left + column + RIPPLE_SHIFTS[(y >> 1) % RIPPLE_SHIFTS.length];
      if (alphaAt(sprite, column, row) === 1 && isWater(x, y))
        paintPixel(picture, x, y, colorAt(sprite, column, row), REFLECTION_OPACITY);
    }
  }
}

/** Paints what lies flat, and then what stands, from the back to the front, over its image in the water. */
export function paintFigures(
  picture: Picture,
  flat: Figure[],
  upright: Figure[],
  isWater: (x: number, y: number) => boolean,
): void {
  for (const figure of upright) reflect(picture, figure, isWater);
  const backToFront = upright.toSorted((a, b) => a.top + a.sprite.originY - b.top - b.sprite.originY);
  for (const { sprite, left, top } of [...flat, ...backToFront]) drawPicture(picture, sprite, left, top);
}
