import { objectAt } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import type { Bench } from "../workbench/bench.ts";
import type { Problem, Surveyor } from "../workbench/surveyor.ts";
import { Panel } from "./panel.tsx";

function goTo(bench: Bench, { isGround }: Problem, at: Point): void {
  const object = !isGround && objectAt(bench.editor, at);
  bench.canvas.camera.centreOn(at);
  bench.cursor.value = at;
  if (object) bench.selection.value = { objects: [object] };
}

export function ProblemsPanel({ bench, surveyor }: { bench: Bench; surveyor: Surveyor }): JSX.Element {
  const { problems, isBehind } = surveyor;
  const count = problems.length;
  return (
    <Panel title={count > 0 ? `${say("problems.title")} (${count})` : say("problems.title")}>
      {count === 0 && (!isBehind || surveyor.keepsUp) && <p class="note">{say("problems.none")}</p>}
      <ul class="problems">
        {problems.map((problem, index) => {
          const { at, text } = problem;
          const content = [<Glyph key="sign" shape="warning" />, text];
          return (
            <li key={index}>
              {at ? (
                <button type="button" onClick={() => goTo(bench, problem, at)}>
                  {content}
                </button>
              ) : (
                <p>{content}</p>
              )}
            </li>
          );
        })}
      </ul>
      {isBehind && !surveyor.keepsUp && (
        <ActionButton onClick={() => surveyor.survey()}>{say("problems.check")}</ActionButton>
      )}
    </Panel>
  );
}
