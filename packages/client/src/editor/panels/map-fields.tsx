import type { JSX } from "preact";
import { showModal } from "../dialogs/modal.ts";
import { ResizeDialog } from "../dialogs/resize-dialog.tsx";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { ChoiceField, NumberField, TextField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { propertiesOf } from "./properties.ts";

export function MapFields({ bench }: { bench: Bench }): JSX.Element {
  const { document } = bench;
  const { text, number } = propertiesOf(bench, document);
  const weathers = (["snow", "fog"] as const).map((weather) => [weather, say(`weathers.${weather}`)] as const);
  return (
    <>
      <TextField label={say("fields.name")} placeholder={bench.draft.project.name} {...text("name")} />
      <ChoiceField
        label={say("fields.weather")}
        placeholder={say("weathers.clear")}
        choices={weathers}
        {...text("weather")}
      />
      <NumberField
        label={say("fields.maxRoute")}
        placeholder={say("fields.unlimited")}
        min={1}
        {...number("maxRoute")}
      />
      <ActionButton onClick={() => showModal(<ResizeDialog bench={bench} />)}>
        {say("resize.open", { width: document.width, height: document.height })}
      </ActionButton>
    </>
  );
}
