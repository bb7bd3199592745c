import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt } from "../dialogs/attempt.tsx";
import { type BroughtFiles, filesFrom } from "../files/brought-files.ts";

type Taker = (files: BroughtFiles) => Promise<void>;

const takers: Taker[] = [];

/** Files are being held over the window. */
export const isDropNear = signal(false);

/** Files dropped anywhere go to the component that was last to appear: a dialog before the screen behind it. */
export function useDrop(take: Taker): void {
  useEffect(() => {
    takers.push(take);
    return () => void takers.splice(takers.indexOf(take), 1);
  }, [take]);
}

export function followDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDropNear.value = true;
  });
  addEventListener("dragleave", ({ relatedTarget }) => (isDropNear.value &&= relatedTarget !== null));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDropNear.value = false;
    const files = filesFrom(event);
    void attempt(async () => takers.at(-1)?.(await files));
  });
}
