import type { Color } from "./color.ts";
import { add, compose, type Placement, placementOf, type Stance, type Vector } from "./space.ts";

/**
 * The colour of a surface at a point, or undefined for a hole. Both arguments are in the coordinates that the shape was
 * written in, so markings move with a limb.
 */
export type Pattern = (point: Vector, normal: Vector) => Color | undefined;
export type Paint = Color | Pattern;

export interface Finish {
  /** Keeps its colour whatever the light: flames, lanterns, eyes. */
  glows?: boolean;
  /** Melts into other soft shapes where they meet, as muscles do. */
  soft?: boolean;
  /** Takes shadow lightly: faces and white fur, which look dirty in full shade. */
  bright?: boolean;
  /** False for things too fine to carry an outline. */
  outlined?: boolean;
}

export type Geometry =
  | { kind: "capsule"; from: Vector; to: Vector; fromRadius: number; toRadius: number }
  | { kind: "ellipsoid"; centre: Vector; radii: Vector }
  | { kind: "polygon"; corners: readonly Vector[] }
  | { kind: "speck"; centre: Vector; width: number; height: number };

export interface Shape extends Finish {
  geometry: Geometry;
  paint: Paint;
  placement: Placement;
}

const UNMOVED = placementOf({});

export function capsule(from: Vector, to: Vector, fromRadius: number, toRadius: number, paint: Paint): Shape {
  return { geometry: { kind: "capsule", from, to, fromRadius, toRadius }, paint, placement: UNMOVED };
}

export function sphere(centre: Vector, radius: number, paint: Paint): Shape {
  return ellipsoid(centre, [radius, radius, radius], paint);
}

export function ellipsoid(centre: Vector, radii: Vector, paint: Paint): Shape {
  return { geometry: { kind: "ellipsoid", centre, radii }, paint, placement: UNMOVED };
}

/** Capsules through the points, tapering evenly from the first to the last. */
export function chain(points: readonly Vector[], fromRadius: number, toRadius: number, paint: Paint): Shape[] {
  const radiusAt = (index: number): number => fromRadius + ((toRadius - fromRadius) * index) / (points.length - 1);
  return points.slice(1).map((to, index) => capsule(points[index], to, radiusAt(index), radiusAt(index + 1), paint));
}

/** Flat and seen from both sides; the corners lie in one plane, in either order. A roof slope is one of these. */
export function polygon(corners: readonly Vector[], paint: Paint): Shape {
  return { geometry: { kind: "polygon", corners }, paint, placement: UNMOVED };
}

/** The top and four sides between two opposite corners. */
export function box([west, north, bottom]: Vector, [east, south, top]: Vector, paint: Paint): Shape[] {
  const lid: Vector[] = [
    [west, north, top],
    [east, north, top],
    [east, south, top],
    [west, south, top],
  ];
  const down: Vector = [0, 0, bottom - top];
  const walls = lid.map((corner, index) => {
    const next = lid[(index + 1) % lid.length];
    return polygon([corner, next, add(next, down), add(corner, down)], paint);
  });
  return [polygon(lid, paint), ...walls];
}

/** Exactly so many unlit pixels wherever a point on a surface is in sight, so that an eye never blurs or vanishes. */
export function speck(centre: Vector, color: Color, width = 1, height = 1): Shape {
  return { geometry: { kind: "speck", centre, width, height }, paint: color, placement: UNMOVED, glows: true };
}

export function place(shapes: readonly Shape[], where: Stance | Placement): Shape[] {
  const outer = "axes" in where ? where : placementOf(where);
  return shapes.map((shape) => ({ ...shape, placement: compose(outer, shape.placement) }));
}

export function finish(shapes: readonly Shape[], how: Finish): Shape[] {
  return shapes.map((shape) => ({ ...shape, ...how }));
}
