/** In art pixels: x is east (a creature's forward), y is south (its right), z is up. The ground is z = 0. */
export type Vector = readonly [x: number, y: number, z: number];

/** A rotation, given as where the three axes end up, then a uniform scale, then a shift. */
export interface Placement {
  axes: readonly [Vector, Vector, Vector];
  scale: number;
  at: Vector;
}

/** Angles are in degrees, applied in the order roll, pitch, yaw. */
export interface Stance {
  at?: Vector;
  /** Turns east towards south. */
  yaw?: number;
  /** Lifts the nose (x) towards the sky. */
  pitch?: number;
  /** Leans the top (z) towards y. */
  roll?: number;
  scale?: number;
}

const RADIANS_PER_DEGREE = Math.PI / 180;

export function sinDegrees(degrees: number): number {
  return Math.sin(degrees * RADIANS_PER_DEGREE);
}

export function cosDegrees(degrees: number): number {
  return Math.cos(degrees * RADIANS_PER_DEGREE);
}

/** `a + b * times`. */
export function add(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function scaled(vector: Vector, factor: number): Vector {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function between(from: Vector, to: Vector, amount: number): Vector {
  return add(scaled(from, 1 - amount), to, amount);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function unit(vector: Vector): Vector {
  return scaled(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

export function turn({ axes }: Placement, direction: Vector): Vector {
  return add(add(scaled(axes[0], direction[0]), axes[1], direction[1]), axes[2], direction[2]);
}

export function turnBack({ axes }: Placement, direction: Vector): Vector {
  return [dot(axes[0], direction), dot(axes[1], direction), dot(axes[2], direction)];
}

export function toOuter(placement: Placement, point: Vector): Vector {
  return add(placement.at, turn(placement, point), placement.scale);
}

export function toInner(placement: Placement, point: Vector): Vector {
  return scaled(turnBack(placement, add(point, placement.at, -1)), 1 / placement.scale);
}

export function compose(outer: Placement, inner: Placement): Placement {
  return {
    axes: [turn(outer, inner.axes[0]), turn(outer, inner.axes[1]), turn(outer, inner.axes[2])],
    scale: outer.scale * inner.scale,
    at: toOuter(outer, inner.at),
  };
}

export function placementOf({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = 1 }: Stance): Placement {
  const ahead: Vector = [cosDegrees(yaw), sinDegrees(yaw), 0];
  const side: Vector = [-ahead[1], ahead[0], 0];
  const nose = add(scaled(ahead, cosDegrees(pitch)), [0, 0, sinDegrees(pitch)]);
  const top = add(scaled(cross(nose, side), cosDegrees(roll)), side, sinDegrees(roll));
  return { axes: [nose, cross(top, nose), top], scale, at };
}

const ELEVATION_DEGREES = 35;

/** Screen pixels for one pixel of y on the ground. Divide a footprint's depth on the map by this to model it. */
export const GROUND_SQUASH = sinDegrees(ELEVATION_DEGREES);
/** Screen pixels for one pixel of height. */
export const HEIGHT_SQUASH = cosDegrees(ELEVATION_DEGREES);

/** From the model to the screen: x to the right, y down, z towards the viewer. */
export const CAMERA: Placement = {
  axes: [
    [1, 0, 0],
    [0, GROUND_SQUASH, HEIGHT_SQUASH],
    [0, -HEIGHT_SQUASH, GROUND_SQUASH],
  ],
  scale: 1,
  at: [0, 0, 0],
};

/**
 * The nearest point that lands on a whole pixel once its model is turned by `yaw`. A part hung there is drawn with the
 * same pixels in every frame, so a face or a spotted coat does not shimmer, and its atlas compresses better.
 * An `offset` of a half gives a pixel's middle, for something one pixel thick.
 */
export function onWholePixel(point: Vector, yaw: number, offset = 0): Vector {
  const view = compose(CAMERA, placementOf({ yaw }));
  const [x, y, depth] = toOuter(view, point);
  return toInner(view, [Math.round(x) + offset, Math.round(y) + offset, depth]);
}
