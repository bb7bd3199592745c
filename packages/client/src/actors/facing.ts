import type { Point } from "@surefoot/nav";

const EIGHTH_TURN = Math.PI / 4;
/** In eighths of a turn. A heading on the border of two directions would otherwise flicker between them. */
const RELUCTANCE = 0.08;

export const FACING_SOUTH = 2;

/** The direction (0 is east, 2 is south) in which to look from one pixel to another. */
export function turnedToward(facing: number, from: Point, to: Point): number {
  if (from.x === to.x && from.y === to.y) return facing;
  const eighths = Math.atan2(to.y - from.y, to.x - from.x) / EIGHTH_TURN;
  const turn = Math.abs(((eighths - facing + 20) % 8) - 4);
  return turn < 0.5 + RELUCTANCE ? facing : (Math.round(eighths) + 8) % 8;
}

export function radiansOf(facing: number): number {
  return facing * EIGHTH_TURN;
}
