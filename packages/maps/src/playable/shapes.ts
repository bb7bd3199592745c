import { distance, type Point } from "@surefoot/nav";
import type { MapObject } from "../document.ts";
import type { Box } from "../scene/geometry.ts";

export interface Outline {
  points: Point[];
  closed: boolean;
}

const CORNER_STEPS = 6;

export function boxOutline({ x, y, width, height }: Box): Outline {
  const points = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  return { points, closed: true };
}

/** Four quarter ellipses: an ellipse when they meet, a capsule when they are round. */
function roundedOutline(width: number, height: number, radiusX: number, radiusY: number): Outline {
  const points: Point[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    for (let step = 0; step <= CORNER_STEPS; step++) {
      const angle = ((quarter + step / CORNER_STEPS) * Math.PI) / 2;
      const point = { x: centreX + radiusX * Math.cos(angle), y: centreY + radiusY * Math.sin(angle) };
      if (points.every((other) => distance(other, point) > 1e-6)) points.push(point);
    }
  }
  return { points, closed: true };
}

/** An object's shape around its own position, unrotated. A point object is an open outline of one point. */
export function localOutline({ polygon, polyline, ellipse, capsule, point, width, height }: MapObject): Outline {
  if (polygon?.length) return { points: polygon, closed: true };
  if (polyline?.length) return { points: polyline, closed: false };
  if (point || (width === 0 && height === 0)) return { points: [{ x: 0, y: 0 }], closed: false };
  if (ellipse) return roundedOutline(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return capsule ? roundedOutline(width, height, radius, radius) : boxOutline({ x: 0, y: 0, width, height });
}

export function movedOutline({ points, closed }: Outline, move: (point: Point) => Point): Outline {
  return { points: points.map(move), closed };
}

/** Turns an offset from `anchor` clockwise about it. */
export function turnedAbout(anchor: Point, degrees: number, { x, y }: Point): Point {
  const radians = (degrees * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
  return { x: anchor.x + x * cosine - y * sine, y: anchor.y + x * sine + y * cosine };
}

export function boundsOf(points: Point[]): { left: number; top: number; right: number; bottom: number } {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export function middleOf(points: Point[]): Point {
  const { left, top, right, bottom } = boundsOf(points);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
