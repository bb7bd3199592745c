import { pictureOf, writeObstacleTable, writeShadowMap } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { download, tmjOf, zipOf } from "../files/saving.ts";
import { say } from "../text/say.ts";
import { RowButton } from "../widgets/action-button.tsx";
import type { Bench } from "../workbench/bench.ts";
import { attempt } from "./attempt.tsx";
import { closeModal } from "./modal.ts";

type Format = [kind: "zip" | "tmj" | "table" | "shadow", extension: string, write: () => Uint8Array | string];

export function SaveDialog({ bench: { draft, editor } }: { bench: Bench }): JSX.Element {
  const { project } = draft;
  const formats: Format[] = [
    ["zip", "zip", () => zipOf(project)],
    ["tmj", "tmj", () => tmjOf(project.document)],
    ["table", "map", () => writeObstacleTable(editor)],
  ];
  if (pictureOf(project.document)) formats.push(["shadow", "shadow.png", () => writeShadowMap(editor)]);
  const save = ([, extension, write]: Format): Promise<void> =>
    attempt(() => {
      download(`${project.name}.${extension}`, write());
      closeModal();
    });
  return (
    <Dialog title={say("saving.title")} onClose={closeModal}>
      <div class="rows">
        {formats.map((format) => {
          const [kind, extension] = format;
          const title = `${say(`saving.${kind}`)} (.${extension})`;
          return <RowButton key={kind} title={title} note={say(`saving.notes.${kind}`)} onClick={() => save(format)} />;
        })}
      </div>
    </Dialog>
  );
}
