import { useSignal } from "@preact/signals";
import type { Deal, Score } from "@surefoot/protocol";
import type { Puzzle } from "@surefoot/puzzles";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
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

export function Counters({ puzzle, moves, steps, shortest = "unknown", elapsedMs }: CountersProps): JSX.Element {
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
