import { type Board, columnsOf, piecesOf } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { figureOf, isHuarong } from "../text/say.ts";
import { LIKENESSES } from "./likenesses.ts";

/** A board in small. Tiles that are in their places in `goal` are tinted as on the board. */
export function Thumbnail({ board, goal }: { board: Board; goal?: Board }): JSX.Element {
  const columns = columnsOf(board);
  const rows = board.length / columns;
  const tileFill = (tile: number): string => (goal?.indexOf(tile) === board.indexOf(tile) ? "#bfe0b0" : "#fbeecb");
  return (
    <svg
      class="thumbnail"
      viewBox={`-2 -2 ${columns * 20 + 4} ${rows * 20 + 4}`}
      role="img"
      aria-label={board.join(" ")}
    >
      {piecesOf(board).map(({ piece, x, y, width, height }) => (
        <g key={piece} transform={`translate(${x * 20} ${y * 20})`}>
          <rect
            x="1"
            y="1"
            rx="3"
            width={width * 20 - 2}
            height={height * 20 - 2}
            fill={isHuarong(board) ? LIKENESSES[figureOf(piece)].field : tileFill(piece)}
          />
          {!isHuarong(board) && (
            <text x="10" y="15">
              {piece}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
