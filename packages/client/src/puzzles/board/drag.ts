import type { Point } from "@surefoot/nav";
import { applyStep, type Board, DIRECTIONS, type Direction, pushTiles, type Step } from "@surefoot/puzzles";

export const VECTORS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** In cells. Past half way a piece is in the next cell; the margin keeps it from trembling between the two. */
const CROSSING = 0.55;
/** A short flick is enough to ask for one step. */
const FLICK = 0.18;

/** The steps by which a piece goes one cell, a tile pushing those before it. None if it cannot. */
export function shove(board: Board, piece: number, direction: Direction): Step[] {
  const step = { piece, direction };
  if (board.length === 20) return applyStep(board, step) ? [step] : [];
  return pushTiles(board, piece).filter((pushed) => pushed.direction === direction);
}

/** A piece under a finger. It follows along free cells, round corners too, and nothing is played until it is let go. */
export class Drag {
  readonly piece: number;
  /** How far the moving pieces are drawn from their cells. */
  lean: { pieces: number[]; direction: Direction; cells: number } | undefined;
  /** It has given way at all, if only to come back. */
  hasMoved = false;
  private readonly trail: { board: Board; steps: Step[]; at: Point }[];
  private hasCrossed = false;

  constructor(board: Board, piece: number) {
    this.piece = piece;
    this.trail = [{ board, steps: [], at: { x: 0, y: 0 } }];
  }

  get board(): Board {
    return this.trail[this.trail.length - 1].board;
  }

  /** `pull` is from where the drag began, in cells. */
  follow(pull: Point): void {
    for (;;) {
      const { at } = this.trail[this.trail.length - 1];
      const [strongest] = DIRECTIONS.map((direction) => {
        const { x, y } = VECTORS[direction];
        const steps = this.isBack(direction)
          ? this.trail[this.trail.length - 1].steps
          : shove(this.board, this.piece, direction);
        return { direction, pieces: steps.map(({ piece }) => piece), cells: (pull.x - at.x) * x + (pull.y - at.y) * y };
      })
        .filter(({ pieces, cells }) => pieces.length > 0 && cells > 0)
        .sort((a, b) => b.cells - a.cells);
      this.lean = strongest;
      this.hasMoved ||= strongest?.cells > FLICK;
      if (!strongest || strongest.cells < CROSSING) return;
      this.cross(strongest.direction);
    }
  }

  release(): Step[] {
    if (!this.hasCrossed && this.lean && this.lean.cells > FLICK) this.cross(this.lean.direction);
    return this.trail.flatMap(({ steps }) => steps);
  }

  private placeBeyond(direction: Direction): Point {
    const { at } = this.trail[this.trail.length - 1];
    return { x: at.x + VECTORS[direction].x, y: at.y + VECTORS[direction].y };
  }

  private isBack(direction: Direction): boolean {
    const [last, next] = [this.trail.at(-2)?.at, this.placeBeyond(direction)];
    return last?.x === next.x && last.y === next.y;
  }

  private cross(direction: Direction): void {
    this.hasCrossed = true;
    if (this.isBack(direction)) this.trail.pop();
    else {
      const steps = shove(this.board, this.piece, direction);
      const board = steps.reduce((before, step) => applyStep(before, step) as Board, this.board);
      this.trail.push({ board, steps, at: this.placeBeyond(direction) });
    }
  }
}
