import type { Board, Step } from "@surefoot/puzzles";
import type { JSX } from "preact";
import type { Seat } from "../play/seat.ts";
import { moveInArrows, say } from "../text/say.ts";

interface MoveListProps {
  board: Board;
  moves: Step[][];
  /** How many steps the board on show has had. */
  at: number | undefined;
  onSeek: (stepCount: number) => void;
}

export function MoveList({ board, moves, at = 0, onSeek }: MoveListProps): JSX.Element {
  let stepCount = 0;
  return (
    <ol class="move-list">
      {moves.map((move, index) => {
        const [before, after] = [stepCount, stepCount + move.length];
        stepCount = after;
        return (
          <li key={before}>
            <button type="button" aria-current={at > before && at <= after} onClick={() => onSeek(after)}>
              <small>{index + 1}.</small> <b>{moveInArrows(board, move)}</b>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function RecordPanel({ seat }: { seat: Seat }): JSX.Element {
  const { record, moves } = seat.own.value;
  const show = seat.show.value;
  if (moves.value.length === 0) return <p class="aside">{say("record.empty")}</p>;
  return (
    <>
      <button type="button" class="button" onClick={() => seat.replay()}>
        {say("record.replay")}
      </button>
      <MoveList
        board={record.board}
        moves={moves.value}
        at={show?.type === "replay" ? show.reel.at.value : undefined}
        onSeek={(at) => seat.replay(at)}
      />
    </>
  );
}
