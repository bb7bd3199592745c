import { type Board, CAO_CAO, columnsOf, isSolved, type Placement, type Puzzle, piecesOf } from "@surefoot/puzzles";
import type { ComponentChildren, JSX } from "preact";
import { isHuarong, pieceName, say } from "../text/say.ts";
import { Figure } from "./figure.tsx";

type Handlers = Pick<JSX.IntrinsicElements["button"], "onClick" | "onPointerDown">;

/** All that sets a piece apart for the moment. */
export interface Bearing extends Handlers {
  isSelected?: boolean;
  /** In cells. */
  lean?: { x: number; y: number };
  badge?: string;
}

interface BoardProps {
  puzzle: Puzzle;
  board: Board;
  bearingOf?: (piece: number) => Bearing;
  /** Marks on the floor and over the pieces. */
  children?: ComponentChildren;
}

export function placeStyle({ x, y, width, height }: Omit<Placement, "piece">): Record<string, number> {
  return { "--x": x, "--y": y, "--width": width, "--height": height };
}

export function placeName(piece: string, { x, y }: { x: number; y: number }): string {
  return say("place", { piece, row: y + 1, column: x + 1 });
}

function Piece({ place, puzzle, board, bearingOf }: BoardProps & { place: Placement }): JSX.Element {
  const { piece, width, height } = place;
  const { isSelected, lean, badge, ...handlers } = bearingOf?.(piece) ?? {};
  const isHome = puzzle.kind === "tiles" && puzzle.goal.indexOf(piece) === board.indexOf(piece);
  return (
    <button
      type="button"
      class="piece"
      tabIndex={-1}
      style={placeStyle({ ...place, x: place.x + (lean?.x ?? 0), y: place.y + (lean?.y ?? 0) })}
      data-piece={piece}
      data-shape={`${width}x${height}`}
      data-home={isHome}
      data-held={lean !== undefined}
      data-leaving={puzzle.kind === "huarong" && piece === CAO_CAO && !lean && isSolved(puzzle, board)}
      aria-label={placeName(`${pieceName(board, piece)} ${badge ?? ""}`.trim(), place)}
      aria-pressed={isSelected}
      {...handlers}
    >
      {isHuarong(board) ? <Figure piece={piece} /> : <span class="carving">{piece}</span>}
      {badge !== undefined && <span class="badge">{badge}</span>}
    </button>
  );
}

/** Either game's board. Pieces keep their elements and their order, so that a change of place is seen as a slide. */
export function BoardView(props: BoardProps): JSX.Element {
  const { puzzle, board, children } = props;
  const columns = columnsOf(board);
  return (
    <div class={`tray ${puzzle.kind}`} style={{ "--columns": columns, "--rows": board.length / columns }}>
      <div class="floor">
        {piecesOf(board)
          .sort((a, b) => a.piece - b.piece)
          .map((place) => (
            <Piece key={`${board.length} ${place.piece}`} place={place} {...props} />
          ))}
        {children}
      </div>
      {puzzle.kind === "huarong" && <span class="exit">▼ {say("exit")} ▼</span>}
    </div>
  );
}
