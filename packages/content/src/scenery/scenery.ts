import { createPicture, drawPicture, paintPixel, type Sprite, trim } from "../baker/picture.ts";
import { render } from "../baker/render.ts";
import type { Shape } from "../baker/shapes.ts";
import { GROUND_SQUASH } from "../baker/space.ts";
import { Dice, noise } from "../terrain/noise.ts";
import { TILE_PIXELS } from "../terrain/texel.ts";

/** Cells, counted from the cell that a thing is put on. */
export type CellBox = readonly [left: number, top: number, width: number, height: number];

/** In map pixels from the feet. */
export interface Shadow {
  x: number;
  y: number;
  radiusX: number;
  radiusY: number;
  outline?: "leafy" | "square";
}

export interface Scenery {
  name: string;
  /** The tileset that holds it. Things of a size share one, because a tileset's tiles are all as large as its largest. */
  sheet: "trees" | "props" | "buildings" | "bridges";
  variants?: number;
  /** Makes the variants the frames of an animation, each this long. */
  frameMs?: number;
  footprint: readonly CellBox[];
  /** Cells of water that it makes walkable. Such a thing is drawn beneath whoever walks on it. */
  deck?: CellBox;
  shadow?: Shadow;
  outlineDepth?: number;
  /** The model's origin is the feet: the middle of the footprint's front row. */
  model(dice: Dice, variant: number): Shape[];
}

/** How far a model must reach along y to cover one cell of the map. */
export const CELL_DEPTH = TILE_PIXELS / GROUND_SQUASH;

export function solid(widthCells: number, depthCells: number): CellBox[] {
  return [[-Math.floor(widthCells / 2), 1 - depthCells, widthCells, depthCells]];
}

/** Either side of a way three cells wide. */
export const GATEPOSTS: readonly CellBox[] = [
  [-2, 0, 1, 1],
  [2, 0, 1, 1],
];
/** Closed at the back, so that a portal in it is entered from the front. */
export const DOORWAY_FOOTPRINT: readonly CellBox[] = [...GATEPOSTS, [-2, -1, 5, 1]];

/** Where the feet are, in pixels from the top left corner of the cell that the thing is put on. */
export function feetOf({ footprint }: Scenery): { x: number; y: number } {
  const west = Math.min(0, ...footprint.map(([left]) => left));
  const east = Math.max(1, ...footprint.map(([left, , width]) => left + width));
  return { x: ((west + east) / 2) * TILE_PIXELS, y: 11 };
}

const SHADOW_COLOR = 0x16283c;
const SHADOW_ROOM = 128;

function shadowAlpha({ radiusX, radiusY, outline }: Shadow, x: number, y: number, seed: number): number {
  const power = outline === "square" ? 8 : 2;
  const reach = (Math.abs(x / radiusX) ** power + Math.abs(y / radiusY) ** power) ** (1 / power);
  const edge = reach + (outline === "leafy" ? noise(x, y * 2, 5, seed) * 0.16 : 0);
  if (edge > 1) return 0;
  return edge > (outline === "square" ? 0.94 : 0.8) ? 0.16 : 0.28;
}

export function bakeScenery(scenery: Scenery, variant: number): Sprite {
  const seed = [...scenery.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) * 31 + variant;
  const body = render(scenery.model(new Dice(seed), variant), { outlineDepth: scenery.outlineDepth });
  const { shadow } = scenery;
  if (!shadow) return body;

  const [originX, originY] = [SHADOW_ROOM, Math.max(SHADOW_ROOM, body.originY)];
  const picture = createPicture(2 * SHADOW_ROOM, originY + SHADOW_ROOM / 2);
  for (let y = -shadow.radiusY - 3; y < shadow.radiusY + 3; y++) {
    for (let x = -shadow.radiusX - 6; x < shadow.radiusX + 6; x++) {
      const alpha = shadowAlpha(shadow, x + 0.5, y + 0.5, seed);
      paintPixel(picture, originX + shadow.x + x, originY + shadow.y + y, SHADOW_COLOR, alpha);
    }
  }
  drawPicture(picture, body, originX - body.originX, originY - body.originY);
  return trim({ ...picture, originX, originY });
}
