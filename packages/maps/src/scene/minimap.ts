import { cellOf, type Grid, isBlocked } from "@surefoot/nav";
import type { DecodedImage } from "../map-source.ts";
import type { Projection } from "../projection.ts";
import { paintFromAfar } from "./from-afar.ts";
import type { SceneLayer } from "./manifest.ts";
import { withFewColors } from "./palette.ts";
import { blankPicture, resized } from "./picture.ts";
import type { SceneContent } from "./placements.ts";
import type { LooseSprite } from "./sprite-book.ts";

const LONGER_SIDE = 288;
const SAMPLES_ACROSS = 2;
/** Few enough for a PNG with a palette, which is a third of the size. */
const COLORS = 128;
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
  paintFromAfar(canvas, { x: 0, y: 0 }, step, { content, layers, sprites, thumbnails: [] });
  if (shadedObstacles) shade(canvas, content.projection, shadedObstacles);
  return withFewColors(resized(canvas, width, height), COLORS);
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
