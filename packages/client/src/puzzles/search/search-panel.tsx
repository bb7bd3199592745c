import { useSignal } from "@preact/signals";
import type { Board } from "@surefoot/puzzles";
import type { Estimate, SearchState } from "@surefoot/puzzles/solvers";
import type { JSX } from "preact";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Choice } from "../panels/choice.tsx";
import { SolverAnswer, SolverCost } from "../panels/solver-panel.tsx";
import { Reel } from "../play/reel.ts";
import type { Seat } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { ESTIMATES, STATE_BUDGET, Study } from "./study.ts";
import { TreeView } from "./tree-view.tsx";

const STATES_PER_SECOND = [0.5, 1, 5, 40, 600];
const QUEUE_SHOWN = 5;

function States({ title, states, goal }: { title: string; states: SearchState[]; goal: Board }): JSX.Element {
  return (
    <section class="states">
      <h3 class="caption">{title}</h3>
      {states.map(({ board, g, h, f }) => (
        <figure key={String(board)}>
          <Thumbnail board={board} goal={goal} />
          <figcaption>
            g {g} + h {h}
            <b>f {f}</b>
          </figcaption>
        </figure>
      ))}
    </section>
  );
}

function Thinking({ study, reel }: { study: Study; reel: Reel }): JSX.Element {
  const { goal, solution, states } = study;
  const turn = reel.at.value;
  const moment = study.momentAt(turn);
  const ending =
    solution.outcome === "solved"
      ? say("search.found", { moves: solution.length })
      : say("search.gaveUp", { total: STATE_BUDGET });
  return (
    <>
      <TreeView study={study} turn={turn} moment={moment} />
      <p class="aside">
        {say("search.legend")} {say(`search.how.${study.estimate}`)}
      </p>
      <div class="turn">
        <States title={say("search.taken")} states={[states[moment.current]]} goal={goal} />
        {moment.children.length > 0 ? (
          <States title={say("search.children")} states={moment.children} goal={goal} />
        ) : (
          turn < reel.length && <p>{say("search.deadEnd")}</p>
        )}
        {turn === reel.length && <p>{ending}</p>}
      </div>
      <States
        title={say("search.queue", { total: moment.queue.length })}
        states={moment.queue.slice(0, QUEUE_SHOWN)}
        goal={goal}
      />
    </>
  );
}

/** Plain A* on the player's board, state by state, under each of the two textbook estimates. */
export function SearchPanel({ seat }: { seat: Seat }): JSX.Element {
  const studies = useSignal<Study[]>([]);
  const show = seat.show.value;

  const present = (study: Study): void => {
    const reel = new Reel(study.length - 1, STATES_PER_SECOND);
    seat.present({ type: "search", study, reel });
    reel.play();
  };
  const begin = async (): Promise<void> => {
    // The server must know that the board has had help. With no depth allowed, that costs it next to nothing.
    const found = await seat.consult({ from: seat.own.value.record.isSolved ? "start" : "here", maxDepth: 0 });
    if (found?.puzzle.kind !== "tiles" || !["solved", "beyond-limit"].includes(found.answer.outcome)) return;
    const { start, goal } = found.puzzle;
    seat.answer.value = undefined;
    studies.value = ESTIMATES.map((estimate) => new Study(start, goal, estimate));
    present(studies.value[1]);
  };

  if (show?.type !== "search" || !studies.value.includes(show.study)) {
    return (
      <>
        <p>{say("search.idea")}</p>
        <SolverCost seat={seat} />
        <button type="button" class="button primary" onClick={begin}>
          {say("search.begin")}
        </button>
        <SolverAnswer seat={seat} />
      </>
    );
  }
  const studyOf = (estimate: Estimate): Study => studies.value[ESTIMATES.indexOf(estimate)];
  const nameOf = (estimate: Estimate): string => {
    const { solution, states } = studyOf(estimate);
    const effort =
      solution.outcome === "solved"
        ? say("search.opened", { total: states.length })
        : say("search.over", { total: STATE_BUDGET });
    return `${say(`search.${estimate}`)}\n${effort}`;
  };
  return (
    <>
      <Choice
        label={say("search.estimate")}
        choices={ESTIMATES}
        chosen={show.study.estimate}
        nameOf={nameOf}
        onChoose={(estimate) => present(studyOf(estimate))}
      />
      <Thinking study={show.study} reel={show.reel} />
    </>
  );
}
