import type { Tileset } from "../document.ts";
import type { Projection } from "../projection.ts";
import { tileBox } from "../scene/tile-order.ts";
import { pickerByClass, type TilePicker } from "./autotile.ts";
import { scatter, smoothNoise } from "./noise.ts";

/** One tree grows somewhere in each square of this side. */
const PLOT_PACES = 3;
const GROVE_PLOTS = 9;
const COLOURFUL_CHANCE = 0.06;
/** Classes in dressing-trees.tsj. Green woods stand apart from open ground better than a motley. */
const GREEN_CLASSES = ["pine", "camphor", "elm", "bamboo"];
const CROWN = { halfWidth: 16, height: 56 };

/** Trees for a tile layer, standing in the middle of cells from which their crowns hide no open ground. */
export function plantWoods(
  trees: Tileset,
  projection: Projection,
  isWood: (x: number, y: number) => boolean,
): { tileset: Tileset; pick: TilePicker } {
  const greens = GREEN_CLASSES.map((green) => pickerByClass(trees, (type) => type === green));
  const colourful = pickerByClass(trees, (type) => !GREEN_CLASSES.includes(type));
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
    if (scatter(x, y, 4) < COLOURFUL_CHANCE) return colourful(x, y);
    return greens[Math.floor(smoothNoise(column, row, GROVE_PLOTS, 5) * greens.length)](x, y);
  };
  return { tileset: { ...trees, tileoffset }, pick };
}
