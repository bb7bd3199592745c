import { signal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";

export interface Announcement {
  text: string;
  icon?: keyof ArtManifest["icons"];
  /** Shown large, and for longer. */
  isGrand?: boolean;
}

const SHOWN_MS = { plain: 3200, grand: 5000 };
const DIALOG_POLL_MS = 250;
const MOST_SHOWN = 5;

export const announcements = signal<readonly (Announcement & { id: number })[]>([]);

let count = 0;

/** Shows a line for a moment, in place of any that says the same. */
export function announce(announcement: Announcement): void {
  const id = count++;
  const others = announcements.value.filter(({ text }) => text !== announcement.text);
  announcements.value = [...others, { ...announcement, id }].slice(-MOST_SHOWN);
  withdrawLater(id, SHOWN_MS[announcement.isGrand ? "grand" : "plain"]);
}

/** What a puzzle earns is announced behind its dialog, and waits there to be read. */
function withdrawLater(id: number, afterMs: number): void {
  const dialog = document.querySelector("dialog[open]");
  const withdraw = (): void => {
    announcements.value = announcements.value.filter((shown) => shown.id !== id);
  };
  if (dialog) setTimeout(() => withdrawLater(id, afterMs), DIALOG_POLL_MS);
  else setTimeout(withdraw, afterMs);
}
