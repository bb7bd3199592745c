import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import { Dialog } from "../dialog.tsx";

export function KeyDialog({ onKey, onClose }: { onKey: (key: string) => void; onClose: () => void }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onKey(String(new FormData(event.currentTarget as HTMLFormElement).get("key")).replace(/\s/g, ""));
  };
  return (
    <Dialog title={t("key.continue")} onClose={onClose}>
      <p>{t("key.whereFrom")}</p>
      <form class="field-row" method="post" onSubmit={submit}>
        <input
          class="field"
          type="text"
          name="key"
          required
          aria-label={t("key.title")}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={64}
        />
        <button type="submit" class="button primary">
          {t("title.play")}
        </button>
      </form>
    </Dialog>
  );
}
