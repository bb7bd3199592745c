import type { Point } from "@surefoot/nav";
import type { DecodedImage } from "../map-source.ts";
import { type Box, type Matrix, transformedBounds, untransform } from "./geometry.ts";
import { LEVELS, type SceneLayer, type SpriteLayer } from "./manifest.ts";
import { resized } from "./picture.ts";
import { forEachPlacement, type SceneContent } from "./placements.ts";
import type { LooseSprite } from "./sprite-book.ts";

/** As much as painting the whole canvas this many times over. Whatever a map piles on after that is left out. */
const MOST_COATS = 100;

interface DistantScene {
  content: SceneContent;
  layers: SceneLayer[];
  sprites: LooseSprite[];
  /** By sprite. They are made as needed, and serve again at the same `step`. */
  thumbnails: DecodedImage[];
}

/** Paints the part of a scene from `corner` on in small: each pixel of the canvas stands for `step` of the map's. */
export function paintFromAfar(
  canvas: DecodedImage,
  corner: Point,
  step: Point,
  { content, layers, sprites, thumbnails }: DistantScene,
): void {
  let samples = 0;

  const paint = (layer: SpriteLayer, sprite: number, matrix: Matrix, x: number, y: number, opacity: number): void => {
    const bounds = transformedBounds(sprites[sprite].bounds, matrix);
    const left = Math.max(0, Math.ceil((x + bounds.x) / step.x - 0.5));
    const right = Math.min(canvas.width, (x + bounds.x + bounds.width) / step.x - 0.5);
    const top = Math.max(0, Math.ceil((y + bounds.y) / step.y - 0.5));
    const bottom = Math.min(canvas.height, (y + bounds.y + bounds.height) / step.y - 0.5);
    if (left >= right || top >= bottom || samples > MOST_COATS * canvas.width * canvas.height) return;
    samples += (right - left) * (bottom - top);
    const [picture] = sprites[sprite].frames;
    thumbnails[sprite] ??= resized(
      picture,
      Math.ceil(picture.width / Math.max(1, step.x)),
      Math.ceil(picture.height / Math.max(1, step.y)),
    );
    const thumbnail = thumbnails[sprite];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const point = untransform(matrix, (column + 0.5) * step.x - x, (row + 0.5) * step.y - y);
        const u = Math.floor((point.x / picture.width) * thumbnail.width);
        const v = Math.floor((point.y / picture.height) * thumbnail.height);
        if (u < 0 || v < 0 || u >= thumbnail.width || v >= thumbnail.height) continue;
        const from = (v * thumbnail.width + u) * 4;
        blend(thumbnail.data, from, canvas.data, (row * canvas.width + column) * 4, layer.tint, opacity);
      }
    }
  };

  for (const layer of layers.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level))) {
    if (layer.kind === "text" || layer.blend !== "normal") continue;
    const offset = { x: layer.offset.x - corner.x, y: layer.offset.y - corner.y };
    const whole = { x: -offset.x, y: -offset.y, width: canvas.width * step.x, height: canvas.height * step.y };
    forEachPlacement(content, layer, whole, (sprite, matrix, x, y, _feet, opacity) => {
      if (layer.kind === "tiles" && fallsBetweenSamples(layer.reach, x + offset.x, y + offset.y, step)) return;
      paint(layer, sprite, matrix, x + offset.x, y + offset.y, opacity * layer.opacity);
    });
  }
}

/** True of most tiles on a large map, and quicker to tell than where a tile's own pixels are. */
function fallsBetweenSamples(reach: Box, x: number, y: number, step: Point): boolean {
  const left = (x + reach.x) / step.x - 0.5;
  const top = (y + reach.y) / step.y - 0.5;
  return Math.ceil(left) >= left + reach.width / step.x || Math.ceil(top) >= top + reach.height / step.y;
}

function blend(
  source: Uint8Array,
  from: number,
  target: Uint8Array,
  to: number,
  tint: number[],
  opacity: number,
): void {
  const over = (source[from + 3] / 255) * opacity;
  if (over === 0) return;
  const under = (target[to + 3] / 255) * (1 - over);
  for (let channel = 0; channel < 3; channel++) {
    const mixed = source[from + channel] * tint[channel] * over + target[to + channel] * under;
    target[to + channel] = Math.round(mixed / (over + under));
  }
  target[to + 3] = Math.round((over + under) * 255);
}
