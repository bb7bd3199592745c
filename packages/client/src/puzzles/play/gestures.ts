import { type Direction, legalSteps, pushTiles, slideOnto, slidesOf } from "@surefoot/puzzles";
import { shove } from "../board/drag.ts";
import { pieceName, say } from "../text/say.ts";
import type { OwnBoard } from "./own-board.ts";

type Complaint = "notInLine" | "nothingToSlide" | "blocked" | "hemmedIn" | "selectFirst";

function complain(own: OwnBoard, complaint: Complaint, piece?: number): void {
  own.refuse(() => say(`notice.${complaint}`, { piece: piece && pieceName(own.record.board, piece) }), piece);
}

function select(own: OwnBoard, piece: number): void {
  own.selected.value = piece;
  own.notice.value = { text: () => say("notice.selected", { piece: pieceName(own.record.board, piece) }) };
}

/** A tile slides. A Huarong Dao piece is selected, and slides at a second tap if it has only one way to go. */
export function tapPiece(own: OwnBoard, piece: number): void {
  const { board, puzzle } = own.record;
  if (puzzle.kind === "tiles") {
    const steps = pushTiles(board, piece);
    if (steps.length > 0) void own.play(steps);
    else complain(own, "notInLine", piece);
    return;
  }
  const slides = slidesOf(board, piece);
  if (slides.length === 1 && own.selected.value === piece) void own.play(slides[0].steps);
  else select(own, piece);
  if (slides.length === 0) complain(own, "hemmedIn", piece);
}

export function tapFreeCell(own: OwnBoard, cell: number): void {
  const piece = own.selected.value;
  const steps = piece === undefined ? undefined : slideOnto(own.record.board, piece, cell);
  if (steps) void own.play(steps);
  else complain(own, piece === undefined ? "selectFirst" : "blocked", piece);
}

/** A drag that went nowhere. */
export function strain(own: OwnBoard, piece: number): void {
  const { board, puzzle } = own.record;
  complain(own, puzzle.kind === "tiles" && pushTiles(board, piece).length === 0 ? "notInLine" : "blocked", piece);
}

/** With no piece selected, an arrow moves the first that can go that way. Among tiles there is only one. */
export function pressArrow(own: OwnBoard, direction: Direction): void {
  const { board, puzzle } = own.record;
  const piece = own.selected.value ?? legalSteps(board).find((step) => step.direction === direction)?.piece;
  if (piece === undefined) {
    complain(own, puzzle.kind === "tiles" ? "nothingToSlide" : "selectFirst");
    return;
  }
  if (puzzle.kind === "huarong") own.selected.value = piece;
  const steps = shove(board, piece, direction);
  if (steps.length > 0) void own.play(steps);
  else complain(own, "blocked", piece);
}

/** Goes round the pieces that can move, in reading order. */
export function selectNext(own: OwnBoard, stride: 1 | -1): void {
  const movable = [...new Set(legalSteps(own.record.board).map(({ piece }) => piece))];
  const next = movable.at((movable.indexOf(own.selected.value ?? 0) + stride) % movable.length);
  if (next !== undefined) select(own, next);
}
