import { useSignal } from "@preact/signals";
import type { Metric } from "@surefoot/puzzles";
import type { JSX } from "preact";
import type { Seat } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { Choice } from "./choice.tsx";
import { MoveList } from "./record-panel.tsx";

export function SolverCost({ seat }: { seat: Seat }): JSX.Element {
  return <p class="aside">{say(seat.isInWorld ? "solver.costAtTable" : "solver.cost")}</p>;
}

export function SolverAnswer({ seat }: { seat: Seat }): JSX.Element {
  const answer = seat.answer.value;
  const length = answer?.said.outcome === "solved" ? answer.said.length : undefined;
  return (
    <p class="answer" role="status" data-outcome={answer?.said.outcome}>
      {answer && say(`answer.${answer.said.outcome}`, { length, unit: say(`units.${answer.unit}`) })}
    </p>
  );
}

export function SolverPanel({ seat }: { seat: Seat }): JSX.Element {
  const from = useSignal<"here" | "start">("here");
  const metric = useSignal<Metric>("moves");
  const maxDepth = useSignal<number | undefined>(undefined);
  const { record } = seat.own.value;
  const show = seat.show.value;
  const isSearching = seat.answer.value?.said.outcome === "searching";

  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSearching) seat.cancel();
    else
      void seat.solve({ from: record.isSolved ? "start" : from.value, metric: metric.value, maxDepth: maxDepth.value });
  };
  return (
    <>
      <form onSubmit={submit}>
        <Choice
          label={say("solver.from")}
          choices={["here", "start"] as const}
          chosen={from.value}
          nameOf={(place) => say(`solver.${place}`)}
          onChoose={(place) => (from.value = place)}
        />
        {record.puzzle.kind === "huarong" ? (
          <>
            <Choice
              label={say("solver.fewest")}
              choices={["moves", "steps"] as const}
              chosen={metric.value}
              nameOf={(unit) => say(unit)}
              onChoose={(unit) => (metric.value = unit)}
            />
            <p class="aside">{say("solver.metrics")}</p>
          </>
        ) : (
          <label class="option">
            <span class="caption">{say("solver.limit")}</span>
            <input
              type="number"
              class="field"
              min="0"
              max="999"
              placeholder={say("solver.noLimit")}
              onInput={({ currentTarget: { value } }) => (maxDepth.value = value === "" ? undefined : Number(value))}
            />
          </label>
        )}
        <SolverCost seat={seat} />
        <button type="submit" class="button primary">
          {say(isSearching ? "solver.cancel" : "solver.solve")}
        </button>
      </form>
      <SolverAnswer seat={seat} />
      {show?.type === "solution" && (
        <MoveList
          board={show.record.board}
          moves={show.record.moves}
          at={show.reel.at.value}
          onSeek={(at) => show.reel.seek(at)}
        />
      )}
    </>
  );
}
