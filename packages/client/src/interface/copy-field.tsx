import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../text/language.ts";

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isCopied = useSignal(false);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` does not exist over plain HTTP, which is how a classroom plays.
    isCopied.value = document.execCommand("copy");
  };
  return (
    <div class="field-row">
      <input ref={field} class="field" type="text" readOnly aria-label={label} value={text} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {t(isCopied.value ? "copied" : "copy")}
      </button>
    </div>
  );
}
