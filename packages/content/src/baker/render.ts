import { type Band, bandOf, type Color, mix, outlineOf, shade } from "./color.ts";
import { createPicture, paintPixel, type Sprite, trim } from "./picture.ts";
import type { Shape } from "./shapes.ts";
import { CAMERA, compose, dot, placementOf, type Stance, toInner, turnBack, unit, type Vector } from "./space.ts";
import { type Surface, surfaceOf } from "./surfaces.ts";

export interface RenderOptions extends Stance {
  opacity?: number;
  /** A surface this much behind its neighbour on screen is outlined against it. */
  outlineDepth?: number;
}

/** Towards the sun, in screen coordinates. */
const SUN = unit([-0.5, -0.68, 0.54]);
/** Soft shapes closer in depth than this share their light. */
const MELT_DEPTH = 2;
/** A speck marks the surface within this depth behind it, and never sticks out of the silhouette. */
const SPECK_REACH = 5;
/** Room for the outline, and for looking at the neighbours of its pixels. */
const MARGIN = 2;

/** The nearest surface at each pixel. */
interface Relief {
  left: number;
  top: number;
  width: number;
  height: number;
  depths: Float32Array;
  lights: Float32Array;
  colors: Uint32Array;
  shapes: (Shape | undefined)[];
}

/** Draws a model into a sprite just large enough for it, whose origin is the model's [0, 0, 0]. */
export function render(model: readonly Shape[], options: RenderOptions = {}): Sprite {
  const { opacity = 1, outlineDepth = 4 } = options;
  const specksLast = model.toSorted((a, b) => Number(isSpeck(a)) - Number(isSpeck(b)));
  const relief = reliefOf(specksLast, options);
  const { width, height } = relief;
  const picture = createPicture(width, height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const color = inkAt(relief, y * width + x, outlineDepth);
      if (color !== undefined) paintPixel(picture, x, y, color, opacity);
    }
  }
  return trim({ ...picture, originX: -relief.left, originY: -relief.top });
}

function isSpeck(shape: Shape): boolean {
  return shape.geometry.kind === "speck";
}

function reliefOf(model: readonly Shape[], stance: Stance): Relief {
  const camera = compose(CAMERA, placementOf(stance));
  const views = model.map((shape) => compose(camera, shape.placement));
  const surfaces = model.map((shape, index) => surfaceOf(shape.geometry, views[index]));
  const relief = emptyRelief(surfaces);
  const { depths, lights, colors, shapes } = relief;

  model.forEach((shape, index) => {
    const [surface, view, { paint }] = [surfaces[index], views[index], shape];
    const [left, top, right, bottom] = surface.bounds;
    for (let y = Math.floor(top); y < bottom; y++) {
      for (let x = Math.floor(left); x < right; x++) {
        const at = (y - relief.top) * relief.width + x - relief.left;
        const depth = surface.depthAt(x + 0.5, y + 0.5);
        const melt = shape.soft && shapes[at]?.soft ? MELT_DEPTH : 0;
        const lead = depth - depths[at];
        if (!(lead >= -melt) || (isSpeck(shape) && lead > SPECK_REACH)) continue;

        const point: Vector = [x + 0.5, y + 0.5, depth];
        const normal = surface.normalAt(point);
        const color = typeof paint === "number" ? paint : paint(toInner(view, point), turnBack(view, normal));
        if (color === undefined) continue;
        lights[at] += (dot(normal, SUN) - lights[at]) * (lead >= melt ? 1 : 0.5 + lead / (2 * melt));
        if (lead < 0) continue;
        if (!isSpeck(shape)) depths[at] = depth;
        colors[at] = color;
        shapes[at] = shape;
      }
    }
  });
  return relief;
}

function emptyRelief(surfaces: Surface[]): Relief {
  const extreme = (side: number, pick: (a: number, b: number) => number): number =>
    surfaces.reduce((most, { bounds }) => pick(most, bounds[side]), 0);
  const left = Math.floor(extreme(0, Math.min)) - MARGIN;
  const top = Math.floor(extreme(1, Math.min)) - MARGIN;
  const width = Math.ceil(extreme(2, Math.max)) + MARGIN - left;
  const height = Math.ceil(extreme(3, Math.max)) + MARGIN - top;
  const size = width * height;
  return {
    left,
    top,
    width,
    height,
    depths: new Float32Array(size).fill(-Infinity),
    lights: new Float32Array(size),
    colors: new Uint32Array(size),
    shapes: new Array(size).fill(undefined),
  };
}

/** An outline goes on the further of two pixels, so that a thin leg or spear keeps its whole width. */
function inkAt({ width, depths, lights, colors, shapes }: Relief, at: number, outlineDepth: number): Color | undefined {
  const shape = shapes[at];
  let nearest = at;
  for (const neighbour of [at - width, at - 1, at + 1, at + width]) {
    const other = shapes[neighbour];
    if (other && other !== shape && other.outlined !== false && depths[neighbour] > depths[nearest])
      nearest = neighbour;
  }
  if (!shape) return nearest === at ? undefined : outlineOf(colors[nearest]);
  if (shape.glows) return colors[at];
  // Lines inside a figure are lighter than its silhouette, or small figures would be mostly ink.
  if (depths[nearest] - depths[at] > outlineDepth) return mix(colors[nearest], outlineOf(colors[nearest]), 0.72);

  const band = bandOf(shape.bright ? Math.min(lights[at] + 0.5, 0.8) : lights[at]);
  const sunward = at - 2 * width - 1;
  const overhung = shapes[sunward] !== shape && depths[sunward] - depths[at] > outlineDepth * 0.75;
  return shade(colors[at], overhung ? (Math.min(band, 1) as Band) : band);
}
