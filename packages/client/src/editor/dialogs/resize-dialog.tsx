import { useSignal } from "@preact/signals";
import { resizeMap } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { SizeFields } from "../widgets/size-fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { FormDialog } from "./form-dialog.tsx";

const ANCHORS = [..."↖↑↗←•→↙↓↘"];

export function ResizeDialog({ bench }: { bench: Bench }): JSX.Element {
  const { width, height } = bench.document;
  const size = useSignal({ width, height });
  const anchor = useSignal(4);
  const resize = (): void => {
    const x = Math.trunc(((width - size.value.width) * (anchor.value % 3)) / 2);
    const y = Math.trunc(((height - size.value.height) * Math.floor(anchor.value / 3)) / 2);
    bench.edit(() => resizeMap(bench.editor, { x, y, ...size.value }));
    bench.selection.value = undefined;
  };
  return (
    <FormDialog title={say("resize.title")} verb={say("resize.verb")} onSubmit={resize}>
      <SizeFields size={size} unit="cells" />
      <fieldset class="anchors">
        <legend>{say("resize.anchor")}</legend>
        {ANCHORS.map((arrow, at) => (
          <label key={arrow} class="swatch">
            <input
              class="unseen"
              type="radio"
              name="anchor"
              aria-label={say(`resize.anchors.${at}`)}
              checked={anchor.value === at}
              onChange={() => (anchor.value = at)}
            />
            {arrow}
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
