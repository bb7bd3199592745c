import type { Tileset } from "../document.ts";
import type { Projection } from "../projection.ts";
import { tileBox } from "../scene/tile-order.ts";
import { scatter, type TilePicker } from "./autotile.ts";

/** One tree grows somewhere in each square of this side. */
const PLOT_PACES = 3;
/** Trees of one kind grow together, in squares of this many plots. */
const GROVE_PLOTS = 6;
const STRAY_CHANCE = 0.25;
const CROWN = { halfWidth: 16, height: 56 };

/** Trees for a tile layer, standing in the middle of cells from which their crowns hide no open ground. */
export function plantWoods(
  trees: Tileset,
  projection: Projection,
  isWood: (x: number, y: number) => boolean,
): { tileset: Tileset; pick: TilePicker } {
  const cell = tileBox(projection);
  const tileoffset = { x: (cell.width - trees.tilewidth) / 2, y: (trees.tileoffset?.y ?? 0) - cell.height / 2 };
  const plot = Math.max(1, Math.round(PLOT_PACES * projection.cellsPerPace));
  const origin = projection.toPixel({ x: 0, y: 0 });
  const underCrown = [-1, 0, 1].flatMap((side) =>
    [-0.25, 0.25, 0.5, 0.75, 1].map((rise) =>
      projection.toPoint({ x: origin.x + side * CROWN.halfWidth, y: origin.y - rise * CROWN.height }),
    ),
  );

  const pick: TilePicker = (x, y) => {
    if (!isWood(x, y)) return 0;
    const column = Math.floor(x / plot);
    const row = Math.floor(y / plot);
    if (x % plot !== Math.floor(scatter(column, row, 2) * plot)) return 0;
    if (y % plot !== Math.floor(scatter(column, row, 3) * plot)) return 0;
    if (!underCrown.every((step) => isWood(Math.round(x + step.x), Math.round(y + step.y)))) return 0;
    const grove = scatter(x, y, 4) < STRAY_CHANCE ? 1 : GROVE_PLOTS;
    const kind = scatter(Math.floor(column / grove), Math.floor(row / grove), 5);
    return trees.firstgid + Math.floor(kind * trees.tilecount);
  };
  return { tileset: { ...trees, tileoffset }, pick };
}
