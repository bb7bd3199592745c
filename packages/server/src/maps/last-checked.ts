import type { OpenedMap } from "@surefoot/maps";

/*
 * An upload is checked and, a moment later, prepared for its rooms, as a rule by the same worker. Keeping it until
 * then saves reading it twice. It goes with the worker, once that is idle.
 */
let last: { digest: string; opened: OpenedMap } | undefined;

export function keepChecked(digest: string, opened: OpenedMap): void {
  last = { digest, opened };
}

export function takeChecked(digest: string): OpenedMap | undefined {
  const opened = last?.digest === digest ? last.opened : undefined;
  last = undefined;
  return opened;
}
