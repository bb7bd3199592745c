import type { Point } from "@surefoot/nav";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Takes (u, v) to (a·u + c·v + x, b·u + d·v + y). It is taken apart by index here, which spares an iterator. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The matrix that does each step in turn. */
export function chain(...steps: Matrix[]): Matrix {
  return steps.reduce(({ 0: a, 1: b, 2: c, 3: d, 4: x, 5: y }, { 0: e, 1: f, 2: g, 3: h, 4: u, 5: v }) => [
    e * a + g * b,
    f * a + h * b,
    e * c + g * d,
    f * c + h * d,
    e * x + g * y + u,
    f * x + h * y + v,
  ]);
}

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** Clockwise on the screen. */
export function rotation(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians), -Math.sin(radians), Math.cos(radians), 0, 0];
}

/** The point that the matrix takes to (x, y). */
export function untransform({ 0: a, 1: b, 2: c, 3: d, 4: left, 5: top }: Matrix, x: number, y: number): Point {
  const determinant = a * d - b * c;
  return { x: (d * (x - left) - c * (y - top)) / determinant, y: (a * (y - top) - b * (x - left)) / determinant };
}

export function transformedBounds(
  { x, y, width, height }: Box,
  { 0: a, 1: b, 2: c, 3: d, 4: left, 5: top }: Matrix,
): Box {
  return {
    x: left + a * x + c * y + Math.min(0, a * width) + Math.min(0, c * height),
    y: top + b * x + d * y + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

export function moved({ x, y, width, height }: Box, byX: number, byY: number): Box {
  return { x: x + byX, y: y + byY, width, height };
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}
