import type { Point } from "@surefoot/nav";
import { LIMITS } from "../limits.ts";
import { boundsOf, movedOutline, type Outline } from "./shapes.ts";

type Visit = (x: number, y: number) => void;

/** A hand-drawn shape that overshoots a cell's edge by less than this does not take the next cell. */
const SLIVER = 1 / 8;
const EPSILON = 1e-6;
/** Following an edge through a row takes about as long as marking this many cells. */
const ROW_WORK = 8;

function withoutSlivers(outline: Outline): Outline {
  const { left, top, right, bottom } = boundsOf(outline.points);
  const inset = (value: number, least: number, most: number): number => {
    const margin = Math.min(SLIVER, (most - least) / 4);
    return Math.max(least + margin, Math.min(most - margin, value));
  };
  // A line along the border of two cells must be in one of them.
  const nudge = outline.closed && left < right && top < bottom ? 0 : 3 * EPSILON;
  return movedOutline(outline, ({ x, y }) => ({ x: inset(x, left, right) + nudge, y: inset(y, top, bottom) + nudge }));
}

/** Finds the cells of outlines given in cells, and refuses a map whose shapes would take too long. */
export class Rasterizer {
  readonly #reach: Point;
  #workLeft: number;

  /** Cells further from 0,0 than the grid is large are never visited. */
  constructor(gridWidth: number, gridHeight: number, mostWork: number = LIMITS.shapeWork) {
    this.#workLeft = mostWork;
    this.#reach = { x: gridWidth, y: gridHeight };
  }

  spend(work: number): void {
    this.#workLeft -= work;
    if (this.#workLeft < 0)
      throw new Error(`its shapes cover more than ${LIMITS.shapeWork} cells in all, which is the limit`);
  }

  /** The cells whose centres are inside, by the even-odd rule. */
  inside({ points, closed }: Outline, visit: Visit): void {
    if (!closed) return;
    const crossings = new Map<number, number[]>();
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length];
      this.#rows(Math.ceil(Math.min(from.y, to.y)), Math.ceil(Math.max(from.y, to.y)) - 1, (y) => {
        const row = crossings.get(y) ?? [];
        row.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
        crossings.set(y, row);
      });
    });
    for (const [y, row] of crossings) {
      row.sort((a, b) => a - b);
      for (let index = 0; index < row.length; index += 2)
        this.#span(Math.ceil(row[index]), Math.ceil(row[index + 1]) - 1, y, visit);
    }
  }

  /** Every cell that the shape overlaps, some more than once. However thin it is, its cells leave no gap. */
  overlapped(shape: Outline, visit: Visit): void {
    const outline = withoutSlivers(shape);
    this.inside(outline, visit);
    const { points, closed } = outline;
    const entered = (a: number, b: number): [number, number] => [
      Math.round(Math.min(a, b) + EPSILON),
      Math.round(Math.max(a, b) - EPSILON),
    ];
    points.forEach((from, index) => {
      const to = points[index + 1] ?? (closed ? points[0] : from);
      const xAt = (y: number): number =>
        from.x + (to.x - from.x) * Math.max(0, Math.min(1, (y - from.y) / (to.y - from.y)));
      this.#rows(...entered(from.y, to.y), (y) => {
        const [left, right] = from.y === to.y ? entered(from.x, to.x) : entered(xAt(y - 0.5), xAt(y + 0.5));
        this.#span(left, right, y, visit);
      });
    });
  }

  #rows(first: number, last: number, visit: (y: number) => void): void {
    for (let y = Math.max(first, -this.#reach.y); y <= Math.min(last, this.#reach.y); y++) {
      this.spend(ROW_WORK);
      visit(y);
    }
  }

  #span(first: number, last: number, y: number, visit: Visit): void {
    const [left, right] = [Math.max(first, -this.#reach.x), Math.min(last, this.#reach.x)];
    this.spend(Math.max(0, right - left + 1));
    for (let x = left; x <= right; x++) visit(x, y);
  }
}
