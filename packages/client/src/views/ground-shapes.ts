import type { Projection } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import { directionAt, stepFrom } from "@surefoot/world";
import type Phaser from "phaser";

const CIRCLE_CORNERS = 32;

/** The outline of an area of cells, in map pixels. It goes through the projection, so it is true on diamond maps too. */
export function circleOn(projection: Projection, centre: Point, radiusCells: number): Point[] {
  return Array.from({ length: CIRCLE_CORNERS }, (_, corner) =>
    projection.toPixel(stepFrom(centre, directionAt((2 * Math.PI * corner) / CIRCLE_CORNERS), radiusCells)),
  );
}

/** A strip with a pointed end. */
export function laneOn(projection: Projection, from: Point, way: Point, cells: number, halfWidth: number): Point[] {
  const side = { x: -way.y, y: way.x };
  const shoulder = stepFrom(from, way, Math.max(0, cells - halfWidth));
  return [
    stepFrom(from, side, halfWidth),
    stepFrom(shoulder, side, halfWidth),
    stepFrom(from, way, cells),
    stepFrom(shoulder, side, -halfWidth),
    stepFrom(from, side, -halfWidth),
  ].map(projection.toPixel);
}

export function trace(ground: Phaser.GameObjects.Graphics, outline: Point[]): Phaser.GameObjects.Graphics {
  ground.beginPath();
  for (const { x, y } of outline) ground.lineTo(x, y);
  return ground.closePath();
}
