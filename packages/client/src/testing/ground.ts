import { createProjection } from "@surefoot/maps";
import { createGrid, isBlocked } from "@surefoot/nav";
import * as fc from "fast-check";

export function groundOf(rows: string[]) {
  const [width, height] = [rows[0].length, rows.length];
  return {
    grid: createGrid(width, height, (x, y) => rows[y][x] === "#"),
    projection: createProjection({ orientation: "orthogonal", width, height, tileWidth: 16, tileHeight: 16 }),
  };
}

const SIDE = 12;

/** Ground with about a fifth of it blocked. Cell 0,0 is free. */
export const anyGround = fc
  .array(fc.constantFrom(".", ".", ".", ".", "#"), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((cells) =>
    groundOf(
      Array.from({ length: SIDE }, (_, y) =>
        cells
          .with(0, ".")
          .slice(y * SIDE, (y + 1) * SIDE)
          .join(""),
      ),
    ),
  );

const coordinate = fc.integer({ min: -4, max: SIDE * 10 - 6 }).map((tenths) => tenths / 10);
export const anyPoint = fc.record({ x: coordinate, y: coordinate });

export const isInObstacle = (grid, { x, y }) => isBlocked(grid, Math.round(x), Math.round(y));
