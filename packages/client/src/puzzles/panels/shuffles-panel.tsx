import { useSignal } from "@preact/signals";
import {
  type Board,
  BoardError,
  columnsOf,
  faultOf,
  isSolvable,
  isSolved,
  orderedGoal,
  shuffleTiles,
} from "@surefoot/puzzles";
import type { JSX } from "preact";
import type { Seat } from "../play/seat.ts";
import { faultInWords, say } from "../text/say.ts";
import { BoardCard } from "./board-card.tsx";
import { Choice } from "./choice.tsx";
import { readTiles, TilesEditor } from "./tiles-editor.tsx";

const SAMPLES = {
  easy: [1, 2, 3, 4, 0, 6, 7, 5, 8],
  eight: [7, 2, 4, 5, 0, 6, 8, 3, 1],
  fifteen: [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12],
};

/** An impossible board may still be played: finding that out is part of the lesson. */
function judge(start: Board, goal: Board): { complaint: string; isPlayable: boolean } {
  const puzzle = { kind: "tiles", start, goal } as const;
  const fault = faultOf(puzzle);
  if (fault) return { complaint: faultInWords(fault), isPlayable: false };
  if (isSolved(puzzle, start)) return { complaint: say("boards.solvedAlready"), isPlayable: false };
  return { complaint: isSolvable(start, goal) ? "" : say("boards.unsolvable"), isPlayable: true };
}

function SetUp({ seat }: { seat: Seat }): JSX.Element {
  const { puzzle } = seat.own.peek().deal;
  const startText = useSignal(puzzle.start.join(" "));
  const goalText = useSignal((puzzle.kind === "tiles" ? puzzle.goal : []).join(" "));
  const [start, goal] = [startText, goalText]
    .map(({ value }) => readTiles(value))
    .map((read) => (read instanceof BoardError ? undefined : read));
  const verdict = start && goal && judge(start, goal);

  const shuffle = (towards: Board): void => {
    goalText.value = towards.join(" ");
    startText.value = shuffleTiles(towards, Math.random).join(" ");
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (start && goal) void seat.deal({ source: "own", puzzle: { kind: "tiles", start, goal } });
  };
  return (
    <form onSubmit={submit}>
      <Choice
        label={say("boards.setUp")}
        choices={["3", "4"]}
        chosen={String(goal && columnsOf(goal))}
        nameOf={(columns) => `${columns} × ${columns}`}
        onChoose={(columns) => shuffle(orderedGoal(Number(columns)))}
      />
      <div class="row">
        <TilesEditor title={say("boards.start")} text={startText} />
        <TilesEditor title={say("goal")} text={goalText} />
      </div>
      <p class={verdict?.complaint ? "complaint" : "aside"} role="status">
        {verdict?.complaint || say("boards.howToSetUp")}
      </p>
      <div class="row">
        <button type="button" class="button" disabled={!goal} onClick={() => goal && shuffle(goal)}>
          {say("boards.shuffle")}
        </button>
        <button type="submit" class="button" disabled={!verdict?.isPlayable}>
          {say("boards.play")}
        </button>
      </div>
    </form>
  );
}

export function ShufflesPanel({ seat }: { seat: Seat }): JSX.Element {
  return (
    <>
      <h3 class="caption">{say("boards.deal")}</h3>
      <div class="cards shuffles">
        {(["easy", "eight", "fifteen"] as const).map((source) => (
          <BoardCard
            key={source}
            board={SAMPLES[source]}
            name={say(`sources.${source}`)}
            isChosen={seat.own.value.deal.source === source}
            onChoose={() => seat.deal({ source })}
          />
        ))}
      </div>
      <SetUp seat={seat} />
    </>
  );
}
