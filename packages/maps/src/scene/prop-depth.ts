import type { Draft, Prop } from "./draft.ts";
import { type Box, moved } from "./geometry.ts";

const FINEST_CELL_PIXELS = 8;
const MOST_CELLS_ACROSS = 1024;
const MOST_CELL_VISITS = 2 ** 24;

/** Visits the bounds of what a tile or image layer paints within a box, both in map pixels. */
type PaintedBoxes = (draft: Draft, within: Box, visit: (painted: Box) => void) => void;

/**
 * Sorting by feet must not change the picture that the author saw in Tiled. So a tile object that a later layer paints
 * over stays on the ground, and one that was put in front of another (a vase on a table) takes that one's feet.
 * Returns the objects that stay on the ground, and moves the feet of the others.
 */
export function settleProps(drafts: Draft[], extent: Box, paintedBoxes: PaintedBoxes): Set<Prop> {
  const placed = ({ content, look }: Draft): { prop: Prop; box: Box }[] =>
    content.kind === "props"
      ? content.props.map((prop) => ({ prop, box: moved(prop.bounds, look.offset.x, look.offset.y) }))
      : [];
  const sorted = drafts.filter(({ content, look }) => content.kind === "props" && look.level === "sorted");
  const grounded = new Set<Prop>();
  if (sorted.length === 0) return grounded;
  const raster = new Raster(
    extent,
    sorted.flatMap(placed).map(({ box }) => box),
  );

  for (const draft of drafts.slice(drafts.indexOf(sorted[0])).reverse()) {
    if (draft.statedLevel || draft.look.level === "above") continue;
    if (draft.look.level === "ground") paintedBoxes(draft, extent, (box) => raster.raise(box, 0));
    for (const { prop, box } of placed(draft).reverse()) {
      if (draft.look.level === "sorted" && raster.highest(box) < 0) continue;
      grounded.add(prop);
      raster.raise(box, 0);
    }
  }

  raster.clear();
  for (const draft of sorted) {
    const { y } = draft.look.offset;
    for (const { prop, box } of placed(draft).filter(({ prop }) => !grounded.has(prop))) {
      prop.feet = Math.max(prop.feet, raster.highest(box) - y);
      raster.raise(box, prop.feet + y);
    }
  }
  return grounded;
}

/** The highest number laid on each part of the map, in cells coarse enough to bound the work for any objects. */
class Raster {
  readonly #extent: Box;
  readonly #cellPixels: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: Float64Array;

  constructor(extent: Box, boxes: Box[]) {
    this.#extent = extent;
    const { width, height } = extent;
    const area = boxes.reduce((sum, box) => sum + Math.min(width, box.width) * Math.min(height, box.height), 0);
    const finest = Math.max(width, height) / MOST_CELLS_ACROSS;
    this.#cellPixels = Math.max(FINEST_CELL_PIXELS, finest, Math.sqrt(area / MOST_CELL_VISITS));
    this.#columns = Math.ceil(width / this.#cellPixels);
    this.#rows = Math.ceil(height / this.#cellPixels);
    this.#values = new Float64Array(this.#columns * this.#rows);
    this.clear();
  }

  clear(): void {
    this.#values.fill(-Infinity);
  }

  raise(box: Box, value: number): void {
    this.#forEachCell(box, (at) => {
      this.#values[at] = Math.max(this.#values[at], value);
    });
  }

  highest(box: Box): number {
    let highest = -Infinity;
    this.#forEachCell(box, (at) => {
      highest = Math.max(highest, this.#values[at]);
    });
    return highest;
  }

  #forEachCell(box: Box, visit: (at: number) => void): void {
    const { x, y } = moved(box, -this.#extent.x, -this.#extent.y);
    const right = Math.min(this.#columns, (x + box.width) / this.#cellPixels);
    const bottom = Math.min(this.#rows, (y + box.height) / this.#cellPixels);
    for (let row = Math.max(0, Math.floor(y / this.#cellPixels)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x / this.#cellPixels)); column < right; column++) {
        visit(row * this.#columns + column);
      }
    }
  }
}
