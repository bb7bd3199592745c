import { type Board, columnsOf, piecesOf, type Step, slideOnto } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { tapFreeCell } from "../play/gestures.ts";
import type { OwnBoard } from "../play/own-board.ts";
import { say } from "../text/say.ts";
import { placeName, placeStyle } from "./board-view.tsx";
import { VECTORS } from "./drag.ts";

export function FreeCells({ own, board }: { own: OwnBoard; board: Board }): JSX.Element[] {
  const selected = own.selected.value;
  return board.flatMap((piece, cell) => {
    const place = { x: cell % columnsOf(board), y: Math.floor(cell / columnsOf(board)), width: 1, height: 1 };
    if (piece !== 0) return [];
    return (
      <button
        key={cell}
        type="button"
        class="free-cell"
        tabIndex={-1}
        style={placeStyle(place)}
        data-reachable={selected !== undefined && slideOnto(board, selected, cell) !== undefined}
        aria-label={placeName(say("freeCell"), place)}
        onClick={() => tapFreeCell(own, cell)}
      />
    );
  });
}

/** An arrow along the way that a hinted piece should go, from near its leading edge. */
export function HintArrow({ board, steps }: { board: Board; steps: Step[] }): JSX.Element {
  const [{ x, y, width, height }] = piecesOf(board).filter(({ piece }) => piece === steps[0].piece);
  const first = VECTORS[steps[0].direction];
  const from = `${x + (width + first.x * (width - 1)) / 2} ${y + (height + first.y * (height - 1)) / 2}`;
  const legs = steps
    .slice(1)
    .map(({ direction }) => `l${VECTORS[direction].x} ${VECTORS[direction].y}`)
    .join("");
  const last = VECTORS[steps[steps.length - 1].direction];
  const barb = (side: number): string => `${0.2 * (side * last.y - last.x)} ${0.2 * (-side * last.x - last.y)}`;
  const way = `M${from}m${first.x / 3} ${first.y / 3}l${(2 * first.x) / 3} ${(2 * first.y) / 3}${legs}`;
  return (
    <svg class="hint-arrow" viewBox={`0 0 ${columnsOf(board)} ${board.length / columnsOf(board)}`} aria-hidden="true">
      <path d={`${way}l${barb(1)}`} />
      <path d={`${way}l${barb(-1)}`} />
    </svg>
  );
}
