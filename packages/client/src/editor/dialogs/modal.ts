import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The dialog that is open. */
export const modal = signal<JSX.Element | undefined>(undefined);

export function showModal(dialog: JSX.Element): void {
  modal.value = dialog;
}

export function closeModal(): void {
  modal.value = undefined;
}
