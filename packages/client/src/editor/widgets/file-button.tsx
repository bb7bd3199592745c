import type { ComponentChildren, JSX } from "preact";
import { attempt } from "../dialogs/attempt.tsx";
import { type BroughtFiles, filesFrom } from "../files/brought-files.ts";

interface FileButtonProps {
  class: string;
  takes: "files" | "folder" | "image";
  onFiles: (files: BroughtFiles) => Promise<void>;
  children: ComponentChildren;
}

const ATTRIBUTES = { files: { multiple: true }, folder: { webkitdirectory: true }, image: { accept: "image/*" } };

export function FileButton({ class: className, takes, onFiles, children }: FileButtonProps): JSX.Element {
  async function take(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const files = filesFrom(event);
    await attempt(async () => onFiles(await files));
    // Or the same file could not be chosen again.
    input.value = "";
  }
  return (
    <label class={className}>
      <input class="unseen" type="file" onChange={take} {...ATTRIBUTES[takes]} />
      {children}
    </label>
  );
}
