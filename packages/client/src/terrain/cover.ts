import { type Box, moved, overlaps, transformedBounds, untransform } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { Placed } from "./painter.ts";

/** The hero as it is drawn: where its feet are, and its solid pixels, measured from them. */
export interface Silhouette extends Point {
  pixels: readonly Point[];
}

/** Holds a hero in any pose, spear and all, from the knees up. What hides only the boots, such as a stone, stays solid. */
export const HERO_BODY: Box = { x: -40, y: -48, width: 80, height: 40 };
export const FADED_OPACITY = 0.5;
const FADE_MS = 180;
/** A twig across the hero's shoulder, or a leaf over its spear, is not worth a flicker. */
const LEAST_HIDDEN_PIXELS = 40;

/** Whether opaque pixels of these things, taken together, lie over the hero's own. */
export function covers(things: Placed[], hero: Silhouette): boolean {
  const reach = moved(HERO_BODY, hero.x, hero.y);
  const near = things.filter((thing) => overlaps(boundsOf(thing), reach));
  if (near.length === 0) return false;
  let hidden = 0;
  for (const { x, y } of hero.pixels) {
    const isHidden =
      y < HERO_BODY.y + HERO_BODY.height && near.some((thing) => isOpaqueAt(thing, hero.x + x, hero.y + y));
    if (isHidden && ++hidden === LEAST_HIDDEN_PIXELS) return true;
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
