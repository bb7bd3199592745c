import type { MapObject } from "@surefoot/maps";
import { classOfObject } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { copySelected, deleteSelected, pasteClip } from "../tools/clipboard.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { TextField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { type MarkerType, markerTypeOf } from "../workbench/supply.ts";
import { MapFields } from "./map-fields.tsx";
import { MARKER_FIELDS } from "./marker-fields.tsx";
import { Panel } from "./panel.tsx";

function ObjectFields({ bench, object, type }: { bench: Bench; object: MapObject; type?: MarkerType }): JSX.Element {
  void bench.document;
  const Fields = type && MARKER_FIELDS[type];
  const rename = (name = ""): void => bench.edit(() => bench.editor.set(object, { name }));
  return (
    <>
      <TextField label={say("fields.name")} value={object.name} onChange={rename} />
      {Fields && <Fields bench={bench} object={object} />}
    </>
  );
}

/** Shows what is selected, or else the map itself. */
export function Inspector({ bench }: { bench: Bench }): JSX.Element {
  const selection = bench.selection.value;
  if (!selection) {
    return (
      <Panel title={say("inspector.map")}>
        <MapFields bench={bench} />
      </Panel>
    );
  }
  const { box, objects } = selection;
  const object = !box && objects.length === 1 ? objects[0] : undefined;
  const type = object && markerTypeOf(classOfObject(bench.editor, object));
  const duplicate = (): void => {
    copySelected(bench);
    pasteClip(bench);
  };
  return (
    <Panel title={say(type ? `markers.${type}` : "inspector.selection")}>
      {object && <ObjectFields key={object} bench={bench} object={object} type={type} />}
      {box && <p class="note">{say("inspector.cells", { width: box.width, height: box.height })}</p>}
      {!object && <p class="note">{say("inspector.objects", { count: objects.length })}</p>}
      <div class="choices">
        <ActionButton onClick={duplicate}>{say("inspector.duplicate")}</ActionButton>
        <ActionButton onClick={() => deleteSelected(bench)}>{say("delete")}</ActionButton>
        <ActionButton onClick={() => (bench.selection.value = undefined)}>{say("done")}</ActionButton>
      </div>
    </Panel>
  );
}
