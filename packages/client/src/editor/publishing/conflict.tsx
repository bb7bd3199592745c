import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import type { Refusal } from "../server/requests.ts";
import { openServed } from "../start/served-dialog.tsx";
import { say } from "../text/say.ts";
import { RowButton } from "../widgets/action-button.tsx";

interface ConflictProps {
  id: string;
  refusal: Refusal;
  /** Replaces the version that stood in the way and no other: one that is newer still is a new conflict. */
  onReplace: (etag: string | undefined) => void;
  onBack: () => void;
}

export function Conflict({ id, refusal, onReplace, onBack }: ConflictProps): JSX.Element {
  const reason = refusal.reason === "exists" ? "exists" : "changed";
  const choices = { look: () => openServed(id), rename: onBack, replace: () => onReplace(refusal.etag) };
  return (
    <Dialog title={say(`conflict.${reason}`)} onClose={onBack}>
      <p>{say(`conflict.causes.${reason}`, { id })}</p>
      <div class="rows">
        {(["rename", "look", "replace"] as const).map((choice) => (
          <RowButton
            key={choice}
            title={say(`conflict.${choice}`)}
            note={say(`conflict.notes.${choice}`)}
            onClick={choices[choice]}
          />
        ))}
      </div>
    </Dialog>
  );
}
