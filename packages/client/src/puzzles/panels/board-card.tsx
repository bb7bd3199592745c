import type { Board } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { Thumbnail } from "../board/thumbnail.tsx";

interface BoardCardProps {
  board: Board;
  name: string;
  note?: string;
  isChosen?: boolean;
  onChoose: () => void;
}

export function BoardCard({ board, name, note, isChosen, onChoose }: BoardCardProps): JSX.Element {
  return (
    <button type="button" class="board-card" aria-current={isChosen} onClick={onChoose}>
      <span aria-hidden="true">
        <Thumbnail board={board} />
      </span>
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
    </button>
  );
}
