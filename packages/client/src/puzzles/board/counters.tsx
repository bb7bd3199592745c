import { useSignal } from "@preact/signals";
import type { Deal, Glimpse, Score } from "@surefoot/protocol";
import { groupMoves, isSolved, type Puzzle } from "@surefoot/puzzles";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../play/seat.ts";
import { clockText, say } from "../text/say.ts";
import { Thumbnail } from "./thumbnail.tsx";

interface CountersProps extends Omit<Score, "elapsedMs"> {
  puzzle: Puzzle;
  shortest?: Deal["shortest"];
  /** Read anew several times a second. */
  elapsedMs: () => number;
}

function Clock({ elapsedMs }: Pick<CountersProps, "elapsedMs">): string {
  const beats = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => beats.value++, 250);
    return () => clearInterval(timer);
  }, []);
  void beats.value;
  return clockText(elapsedMs());
}

function Counter({
  name,
  children,
}: {
  name: "moves" | "steps" | "time" | "shortest" | "goal";
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div data-counter={name}>
      <dt>{say(name)}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Counters({ puzzle, moves, steps, shortest = "unknown", elapsedMs }: CountersProps): JSX.Element {
  return (
    <dl class="counters">
      <Counter name="moves">{moves}</Counter>
      {puzzle.kind === "huarong" && <Counter name="steps">{steps}</Counter>}
      <Counter name="time">
        <Clock elapsedMs={elapsedMs} />
      </Counter>
      {shortest !== "unknown" && <Counter name="shortest">{shortest === "impossible" ? "∞" : shortest.moves}</Counter>}
      {puzzle.kind === "tiles" && (
        <Counter name="goal">
          <Thumbnail board={puzzle.goal} goal={puzzle.goal} />
        </Counter>
      )}
    </dl>
  );
}

export function WatchedCounters({ glimpse }: { glimpse: Glimpse }): JSX.Element {
  const seenAtMs = useMemo(() => performance.now(), [glimpse]);
  const runningMs = (): number => (isSolved(glimpse.puzzle, glimpse.board) ? 0 : performance.now() - seenAtMs);
  return <Counters {...glimpse} elapsedMs={() => glimpse.elapsedMs + runningMs()} />;
}

/** While a record or a solution is played, they count along with it. */
export function OwnCounters({ seat }: { seat: Seat }): JSX.Element {
  const [own, show] = [seat.own.value, seat.show.value];
  const { puzzle } = own.deal;
  const moves =
    show && "record" in show ? groupMoves(puzzle, show.record.steps.slice(0, show.reel.at.value)) : own.moves.value;
  const elapsedMs = (): number => own.win.value?.elapsedMs ?? performance.now() - own.dealtAtMs;
  return (
    <Counters
      puzzle={puzzle}
      moves={moves.length}
      steps={moves.flat().length}
      shortest={own.shortest.value}
      elapsedMs={elapsedMs}
    />
  );
}
