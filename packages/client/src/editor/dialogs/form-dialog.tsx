import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { attempt, isWorking } from "./attempt.tsx";
import { closeModal } from "./modal.ts";

interface FormDialogProps {
  title: string;
  verb: string;
  onSubmit: () => Promise<void> | void;
  children: ComponentChildren;
}

/** It closes once `onSubmit` has succeeded. */
export function FormDialog({ title, verb, onSubmit, children }: FormDialogProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    void attempt(async () => {
      await onSubmit();
      closeModal();
    });
  };
  return (
    <Dialog title={title} onClose={closeModal}>
      <form class="form" onSubmit={submit}>
        {children}
        <button type="submit" class="button primary" disabled={isWorking()}>
          {verb}
        </button>
      </form>
    </Dialog>
  );
}
