import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { attempt } from "../dialogs/attempt.tsx";
import { closeModal } from "../dialogs/modal.ts";
import type { BroughtFiles } from "../files/brought-files.ts";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { FileButton } from "../widgets/file-button.tsx";
import { useDrop } from "../widgets/use-drop.ts";

interface MissingDialogProps {
  file: string;
  missing: string[];
  onFiles: (files: BroughtFiles) => Promise<void>;
  /** Absent if the map cannot be read without them. */
  onGoWithout?: () => Promise<void>;
}

export function MissingDialog({ file, missing, onFiles, onGoWithout }: MissingDialogProps): JSX.Element {
  useDrop(onFiles);
  return (
    <Dialog title={say("opening.missing")} onClose={closeModal}>
      <p>{say("opening.needs", { file })}</p>
      <ul class="messages">
        {missing.map((path) => (
          <li key={path}>{path}</li>
        ))}
      </ul>
      <div class="choices">
        <FileButton class="button primary" takes="files" onFiles={onFiles}>
          {say("opening.addFiles")}
        </FileButton>
        <FileButton class="button" takes="folder" onFiles={onFiles}>
          {say("opening.addFolder")}
        </FileButton>
        {onGoWithout && <ActionButton onClick={() => attempt(onGoWithout)}>{say("opening.without")}</ActionButton>}
      </div>
    </Dialog>
  );
}
