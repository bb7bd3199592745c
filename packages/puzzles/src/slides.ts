import { applyStep, type Board, DIRECTIONS, placementOf, type Step } from "./board.ts";

/** Where a piece's top-left cell ends up, the fewest steps that take it there, and the board they leave. */
export interface Slide {
  x: number;
  y: number;
  steps: Step[];
  board: Board;
}

/** Every other place that one piece can reach while the rest stand still, round corners too; the nearest first. */
export function slidesOf(board: Board, piece: number): Slide[] {
  const { x, y } = placementOf(board, piece);
  const slides: Slide[] = [{ x, y, steps: [], board }];
  for (const slide of slides) {
    for (const direction of DIRECTIONS) {
      const step = { piece, direction };
      const next = applyStep(slide.board, step);
      if (!next) continue;
      const place = placementOf(next, piece);
      if (slides.some((known) => known.x === place.x && known.y === place.y)) continue;
      slides.push({ x: place.x, y: place.y, steps: [...slide.steps, step], board: next });
    }
  }
  return slides.slice(1);
}

/** The fewest steps after which a piece covers a free cell. */
export function slideOnto(board: Board, piece: number, cell: number): Step[] | undefined {
  if (board[cell] !== 0) return undefined;
  return slidesOf(board, piece).find((slide) => slide.board[cell] === piece)?.steps;
}
