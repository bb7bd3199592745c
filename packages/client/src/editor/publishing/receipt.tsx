import type { Published } from "@surefoot/protocol";
import type { JSX } from "preact";
import { CopyField } from "../../interface/copy-field.tsx";
import { Dialog } from "../../interface/dialog.tsx";
import { closeModal } from "../dialogs/modal.ts";
import { say } from "../text/say.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Receipt({ published: { id, version, warnings } }: { published: Published }): JSX.Element {
  const link = new URL(`./?${new URLSearchParams({ map: id })}`, location.href).href;
  return (
    <Dialog title={say("publishing.done")} onClose={closeModal}>
      <p>{say("publishing.live", { id, version })}</p>
      {warnings.length > 0 && (
        <ul class="messages" aria-label={say("problems.title")}>
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
      <CopyField label={say("publishing.link")} text={link} />
      {LOOPBACK.test(location.hostname) && <p class="note">{say("publishing.localLink", { host: location.host })}</p>}
      <a class="button primary" href={link} target="_blank" rel="noopener">
        {say("publishing.play")}
      </a>
    </Dialog>
  );
}
