import { useSignal } from "@preact/signals";
import { MapEditor, newMap, setProperty } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { openProject } from "../desk.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { gatherProject } from "../project.ts";
import { shippedSource } from "../server/served-maps.ts";
import { say } from "../text/say.ts";
import { TextField } from "../widgets/fields.tsx";
import { SizeFields } from "../widgets/size-fields.tsx";

const USUAL_SIZES = { square: { width: 80, height: 48 }, diamond: { width: 32, height: 32 } };

/** `Wolf Lake!` gives `wolf-lake`. */
function idFor(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "map"
  );
}

export function NewMapDialog({ shape }: { shape: keyof typeof USUAL_SIZES }): JSX.Element {
  const title = useSignal<string | undefined>(undefined);
  const size = useSignal(USUAL_SIZES[shape]);
  async function create(): Promise<void> {
    const name = title.value ?? say("start.untitled");
    const document = await newMap({ shape, ...size.value }, shippedSource);
    setProperty(new MapEditor(document), document, "name", name);
    await openProject(await gatherProject(idFor(name), document, shippedSource));
  }
  return (
    <FormDialog title={say(`start.${shape}`)} verb={say("start.create")} onSubmit={create}>
      <TextField
        label={say("fields.name")}
        placeholder={say("start.untitled")}
        value={title.value}
        onChange={(typed) => (title.value = typed)}
      />
      <SizeFields size={size} unit="cells" />
      <p class="note">{say(`start.sizeNotes.${shape}`)}</p>
    </FormDialog>
  );
}
