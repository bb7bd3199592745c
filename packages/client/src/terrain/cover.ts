import { type Box, moved, overlaps, transformedBounds, untransform } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { Placed } from "./painter.ts";

/** The hero as it is drawn: where its feet are, and its solid pixels, measured from them. */
export interface Silhouette extends Point {
  pixels: readonly Point[];
}

/** A hero from the knees up, about its feet. What hides only the boots, such as a stone, stays solid. */
export const HERO_BODY: Box = { x: -6, y: -36, width: 12, height: 28 };
export const FADED_OPACITY = 0.5;
const FADE_MS = 180;
const PROBE_SPACING = 3;
/** A twig across the hero's shoulder is not worth a flicker. */
const LEAST_HIDDEN_PROBES = 3;

/** Whether opaque pixels of these things, taken together, lie over the hero. */
export function covers(things: Placed[], hero: Point): boolean {
  const body = moved(HERO_BODY, hero.x, hero.y);
  const near = things.filter((thing) => overlaps(boundsOf(thing), body));
  if (near.length === 0) return false;
  let hidden = 0;
  for (let y = body.y + PROBE_SPACING / 2; y < body.y + body.height; y += PROBE_SPACING) {
    for (let x = body.x + PROBE_SPACING / 2; x < body.x + body.width; x += PROBE_SPACING) {
      if (near.some((thing) => isOpaqueAt(thing, x, y)) && ++hidden === LEAST_HIDDEN_PROBES) return true;
    }
  }
  return false;
}

/** Moves a fade, which runs from 0 (solid) to 1 (half transparent). */
export function stepFade(fade: number, isCovering: boolean, elapsedMs: number): number {
  return Math.min(1, Math.max(0, fade + (isCovering ? elapsedMs : -elapsedMs) / FADE_MS));
}

export function boundsOf({ cutout, matrix, x, y }: Placed): Box {
  const [, , , width, height, left, top] = cutout;
  return moved(transformedBounds({ x: left, y: top, width, height }, matrix), x, y);
}

function isOpaqueAt(thing: Placed, x: number, y: number): boolean {
  const pixel = untransform(thing.matrix, x - thing.x, y - thing.y);
  return thing.page.isOpaqueAt(thing.cutout, pixel.x, pixel.y);
}
