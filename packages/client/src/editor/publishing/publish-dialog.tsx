import { useSignal } from "@preact/signals";
import { type Published, UPLOAD_LIMITS } from "@surefoot/protocol";
import type { JSX } from "preact";
import { isSignedIn } from "../../admin/sign-in-token.ts";
import { Dialog } from "../../interface/dialog.tsx";
import { askToSignIn, attempt, isWorking } from "../dialogs/attempt.tsx";
import { closeModal, showModal } from "../dialogs/modal.ts";
import { refreshGuide } from "../server/guide.ts";
import { publish } from "../server/publish.ts";
import { isRefusal, type Refusal } from "../server/requests.ts";
import { say } from "../text/say.ts";
import { TextField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { Conflict } from "./conflict.tsx";
import { Receipt } from "./receipt.tsx";
import { Versions } from "./versions.tsx";
import "./publishing.css";

function PublishDialog({ bench: { draft } }: { bench: Bench }): JSX.Element {
  const { project } = draft;
  const id = useSignal(project.name);
  const published = useSignal<Published | undefined>(undefined);
  const conflict = useSignal<Refusal | undefined>(undefined);

  const send = (etag: string | undefined): Promise<void> =>
    attempt(async () => {
      try {
        published.value = await publish(project, id.value, etag);
      } catch (error) {
        if (!isRefusal(error, "changed", "exists")) throw error;
        // The map has been withdrawn, so there is nothing to overwrite.
        if (etag && !error.etag) return send(undefined);
        conflict.value = error;
        return;
      }
      Object.assign(project, { name: published.value.id, etag: published.value.etag });
      draft.noteChange();
      void refreshGuide();
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    void send(id.value === project.name ? project.etag : undefined);
  };

  if (published.value) return <Receipt published={published.value} />;
  if (conflict.value) {
    return (
      <Conflict id={id.value} refusal={conflict.value} onReplace={send} onBack={() => (conflict.value = undefined)} />
    );
  }
  return (
    <Dialog title={say("publishing.title")} onClose={closeModal}>
      <form class="form publishing" onSubmit={submit}>
        <TextField
          label={say("publishing.id")}
          required
          maxLength={UPLOAD_LIMITS.idLength}
          value={id.value}
          onChange={(typed = "") => (id.value = typed)}
        />
        <p class="note">{say("publishing.note")}</p>
        <button type="submit" class="button primary" disabled={isWorking()}>
          {say("publishing.verb")}
        </button>
      </form>
      <Versions id={id.value} />
    </Dialog>
  );
}

export function showPublishing(bench: Bench): void {
  const show = (): void => showModal(<PublishDialog bench={bench} />);
  if (isSignedIn()) show();
  else askToSignIn(show);
}
