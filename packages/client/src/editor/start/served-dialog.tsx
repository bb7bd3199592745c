import type { EditableMap } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { mapName } from "../../text/names.ts";
import { openProject } from "../desk.ts";
import { attempt } from "../dialogs/attempt.tsx";
import { closeModal, showModal } from "../dialogs/modal.ts";
import { fetchProject, listServedMaps } from "../server/served-maps.ts";
import { say } from "../text/say.ts";
import { RowButton } from "../widgets/action-button.tsx";

export function openServed(id: string, version?: number): Promise<void> {
  return attempt(async () => openProject(await fetchProject(id, version)));
}

function ServedDialog({ maps }: { maps: EditableMap[] }): JSX.Element {
  return (
    <Dialog title={say("start.served")} onClose={closeModal}>
      <div class="rows">
        {maps.map(({ id, name, width, height, origin }) => (
          <RowButton
            key={id}
            title={mapName(id, name)}
            note={`${id} · ${width}×${height} · ${say(`origins.${origin}`)}`}
            onClick={() => openServed(id)}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function chooseServedMap(): Promise<void> {
  return attempt(async () => showModal(<ServedDialog maps={await listServedMaps()} />));
}
