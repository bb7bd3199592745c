import { cellOf, type Grid, isBlocked, type Point } from "@surefoot/nav";
import type { DecodedImage } from "../map-source.ts";
import type { Projection } from "../projection.ts";
import { type Box, type Matrix, transformedBounds, untransform } from "./geometry.ts";
import { LEVELS, type SceneLayer, type SpriteLayer } from "./manifest.ts";
import { withFewColors } from "./palette.ts";
import { blankPicture, resized } from "./picture.ts";
import { forEachPlacement, type SceneContent } from "./placements.ts";
import type { LooseSprite } from "./sprite-book.ts";

const LONGER_SIDE = 288;
const SAMPLES_ACROSS = 2;
/** Few enough for a PNG with a palette, which is a third of the size. */
const COLORS = 128;
/** As much as painting the whole minimap a hundred times over. Whatever a map piles on after that is left out. */
const MOST_SAMPLES = 100 * (LONGER_SIDE * SAMPLES_ACROSS) ** 2;
const OBSTACLE_BRIGHTNESS = 0.72;

/** The whole map as it is drawn, in small. Shading the obstacles brings out walls that are thinner than a pixel here. */
export function paintMinimap(
  content: SceneContent,
  layers: SceneLayer[],
  sprites: LooseSprite[],
  shadedObstacles: Grid | undefined,
): DecodedImage {
  const { pixelWidth, pixelHeight } = content.projection;
  const scale = Math.min(1, LONGER_SIDE / Math.max(pixelWidth, pixelHeight));
  const width = Math.max(1, Math.round(pixelWidth * scale));
  const height = Math.max(1, Math.round(pixelHeight * scale));
  const canvas = blankPicture(width * SAMPLES_ACROSS, height * SAMPLES_ACROSS);
  const step = { x: pixelWidth / canvas.width, y: pixelHeight / canvas.height };
  let samples = 0;
  const thumbnails: DecodedImage[] = [];

  const paint = (layer: SpriteLayer, sprite: number, matrix: Matrix, x: number, y: number, opacity: number): void => {
    const bounds = transformedBounds(sprites[sprite].bounds, matrix);
    const left = Math.max(0, Math.ceil((x + bounds.x) / step.x - 0.5));
    const right = Math.min(canvas.width, (x + bounds.x + bounds.width) / step.x - 0.5);
    const top = Math.max(0, Math.ceil((y + bounds.y) / step.y - 0.5));
    const bottom = Math.min(canvas.height, (y + bounds.y + bounds.height) / step.y - 0.5);
    if (left >= right || top >= bottom || samples > MOST_SAMPLES) return;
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
    const { offset } = layer;
    const whole = { x: -offset.x, y: -offset.y, width: pixelWidth, height: pixelHeight };
    forEachPlacement(content, layer, whole, (sprite, matrix, x, y, _feet, opacity) => {
      if (layer.kind === "tiles" && fallsBetweenSamples(layer.reach, x + offset.x, y + offset.y, step)) return;
      paint(layer, sprite, matrix, x + offset.x, y + offset.y, opacity * layer.opacity);
    });
  }
  if (shadedObstacles) shade(canvas, content.projection, shadedObstacles);
  return withFewColors(resized(canvas, width, height), COLORS);
}

/** True of most tiles on a large map, and quicker to tell than where a tile's own pixels are. */
function fallsBetweenSamples(reach: Box, x: number, y: number, step: Point): boolean {
  const left = (x + reach.x) / step.x - 0.5;
  const top = (y + reach.y) / step.y - 0.5;
  return Math.ceil(left) >= left + reach.width / step.x || Math.ceil(top) >= top + reach.height / step.y;
}

function shade({ width, height, data }: DecodedImage, projection: Projection, grid: Grid): void {
  for (let at = 0; at < width * height; at++) {
    const x = (((at % width) + 0.5) / width) * projection.pixelWidth;
    const y = ((Math.floor(at / width) + 0.5) / height) * projection.pixelHeight;
    const cell = cellOf(projection.toPoint({ x, y }));
    if (!isBlocked(grid, cell.x, cell.y)) continue;
    for (let channel = 0; channel < 3; channel++) data[at * 4 + channel] *= OBSTACLE_BRIGHTNESS;
  }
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
