import { MAX_VIEW } from "@surefoot/protocol";
import { PIXELS_PER_PACE, SCREEN_PACES } from "@surefoot/world";

/** The canvas, in device pixels. */
export interface Display {
  width: number;
  height: number;
  pixelRatio: number;
}

/** A zoom is a whole number of device pixels to the map pixel, so that the art is never blurred. */
export interface ZoomRange {
  least: number;
  usual: number;
  most: number;
}

const SCREEN_AREA = SCREEN_PACES.width * SCREEN_PACES.height * PIXELS_PER_PACE ** 2;
/** In CSS pixels. With any less, a rabbit would be too small for a finger. */
const SMALLEST_USUAL_PIXEL = 1.3;
/** An upright window is a phone's. At a pixel ratio of 1, rounding would leave its figures tiny. */
const UPRIGHT_ZOOM = 2;

export function zoomRangeOf({ width, height, pixelRatio }: Display): ZoomRange {
  const widest = Math.max(Math.max(width, height) / MAX_VIEW.longSide, Math.min(width, height) / MAX_VIEW.shortSide);
  const least = Math.max(1, Math.ceil(widest));
  const oneScreen = Math.sqrt((width * height) / SCREEN_AREA);
  const fewest = height > width ? UPRIGHT_ZOOM : 1;
  const usual = Math.max(least, fewest, Math.round(Math.max(oneScreen, SMALLEST_USUAL_PIXEL * pixelRatio)));
  return { least, usual, most: Math.max(usual + 2, usual * 2) };
}

/** The whole zoom nearest to `factor` times the usual one. */
export function zoomAt({ least, usual, most }: ZoomRange, factor: number): number {
  return Math.min(most, Math.max(least, Math.round(usual * factor)));
}
