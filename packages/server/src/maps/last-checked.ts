import type { OpenedMap } from "@surefoot/maps";

/*
 * An upload is checked and, a moment later, prepared for its rooms, as a rule by the same worker. Keeping it until
 * then saves reading it twice.
 */
const KEEP_MS = 5000;

let last: { digest: string; opened: OpenedMap } | undefined;

export function keepChecked(digest: string, opened: OpenedMap): void {
  last = { digest, opened };
  setTimeout(() => last?.digest === digest && takeChecked(digest), KEEP_MS).unref();
}

export function takeChecked(digest: string): OpenedMap | undefined {
  const opened = last?.digest === digest ? last.opened : undefined;
  last = undefined;
  return opened;
}
