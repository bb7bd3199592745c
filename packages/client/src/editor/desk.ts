import { effect, signal } from "@preact/signals";
import { attempt, confirmThen } from "./dialogs/attempt.tsx";
import { closeModal } from "./dialogs/modal.ts";
import { Draft } from "./drafts/draft.ts";
import { deleteDrafts, readDraft } from "./drafts/draft-store.ts";
import type { Project } from "./project.ts";
import { say } from "./text/say.ts";

/** How long a map that was only looked at stays among the drafts, where it would bury the work. */
const UNEDITED_MS = 24 * 60 * 60 * 1000;

/** Undefined on the start screen. */
export const openDraft = signal<Draft | undefined>(undefined);

/** The map that was open stays among the drafts. If it cannot, the host is asked first. */
async function turnTo(next: () => Promise<Draft | undefined>): Promise<void> {
  const turn = async (): Promise<void> => {
    openDraft.value = await next();
    closeModal();
  };
  await openDraft.value?.keep();
  if (openDraft.value?.isSafe ?? true) await turn();
  else confirmThen(say("draft.failed"), say("draft.wouldBeLost"), say("draft.leave"), turn);
}

export function openProject(project: Project, warnings: string[] = []): Promise<void> {
  return turnTo(async () => {
    // A browser that keeps no drafts can still edit.
    await deleteDrafts(({ isEdited, keptAtMs }) => !isEdited && Date.now() - keptAtMs > UNEDITED_MS).catch(() => {});
    return new Draft(project, warnings);
  });
}

export function resumeDraft(id: string): Promise<void> {
  return turnTo(async () => {
    const stored = await readDraft(id);
    if (!stored) throw new Error(say("draft.gone"));
    return new Draft(stored.project, [], stored);
  });
}

export function leaveMap(): Promise<void> {
  return turnTo(async () => undefined);
}

/** The address names the open draft, so that each tab comes back to its own after a reload. */
export async function keepDesk(): Promise<void> {
  addEventListener("beforeunload", (event) => {
    if (openDraft.value?.isSafe === false) event.preventDefault();
    void openDraft.value?.keep();
  });
  document.addEventListener("visibilitychange", () => openDraft.value?.keep());
  const id = new URLSearchParams(location.search).get("draft");
  if (id) await attempt(() => resumeDraft(id));
  effect(() => {
    const open = openDraft.value?.id.value;
    history.replaceState(null, "", open ? `?draft=${open}` : location.pathname);
  });
}
