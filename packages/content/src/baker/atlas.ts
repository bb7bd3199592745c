import type { AtlasFrame } from "@surefoot/protocol";
import { createPicture, drawPicture, type Picture, type Sprite } from "./picture.ts";

export interface Atlas {
  picture: Picture;
  /** In the order of the sprites. */
  frames: AtlasFrame[];
}

/** Keeps a filtered or rotated frame from picking up its neighbour's edge. */
const GAP = 1;

/** Packs sprites on shelves, tallest first, into a roughly square picture. */
export function packAtlas(sprites: readonly Sprite[]): Atlas {
  const area = sprites.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const width = Math.max(Math.ceil(Math.sqrt(area)), ...sprites.map((sprite) => sprite.width));
  const frames: AtlasFrame[] = [];
  let [x, shelfTop, bottom] = [0, 0, 0];
  for (const [index, sprite] of [...sprites.entries()].sort(([, a], [, b]) => b.height - a.height)) {
    if (x + sprite.width > width) [x, shelfTop] = [0, bottom + GAP];
    frames[index] = [x, shelfTop, sprite.width, sprite.height, sprite.originX, sprite.originY];
    x += sprite.width + GAP;
    bottom = Math.max(bottom, shelfTop + sprite.height);
  }
  const picture = createPicture(width, bottom);
  for (const [index, [left, top]] of frames.entries()) drawPicture(picture, sprites[index], left, top);
  return { picture, frames };
}
