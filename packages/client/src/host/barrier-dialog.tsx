import { useSignal } from "@preact/signals";
import { MAX_PASSWORD_LENGTH } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Dialog } from "../interface/dialog.tsx";
import { LanguagePicker } from "../interface/language-picker.tsx";
import { t } from "../text/language.ts";
import type { Barrier } from "./barrier.ts";
import { say, verdictInWords } from "./text.ts";

/** The way on is a reload, as the page's address says where the player was or was going. */
export function BarrierDialog({ barrier }: { barrier: Barrier }): JSX.Element {
  const { type, heardAtMs } = barrier;
  if (type === "password") return <PasswordDialog />;
  return (
    <Dialog title={say(type)}>
      {/* The focus starts here, so that a key that was being pressed in play does not dismiss the news. */}
      <p tabIndex={-1} autofocus class="verdict">
        {[say(`${type}Advice`), ...verdictInWords(barrier, heardAtMs)].join(" ")}
      </p>
      <div class="choices">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {type === "kicked" ? say("comeBack") : t("retry")}
        </button>
      </div>
    </Dialog>
  );
}

function PasswordDialog(): JSX.Element {
  const fault = useSignal<"wrong" | "tooMany" | "unreachable" | undefined>(undefined);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    fault.value = undefined;
    const body = JSON.stringify(Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)));
    const headers = { "content-type": "application/json" };
    const response = await fetch("api/password", { method: "POST", headers, body }).catch(() => undefined);
    if (response?.ok) location.reload();
    else if (response?.status === 401) fault.value = "wrong";
    else fault.value = response?.status === 429 ? "tooMany" : "unreachable";
  };
  return (
    <Dialog title={say("password.title")}>
      <p>{say("password.advice")}</p>
      <form class="field-row" method="post" onSubmit={submit}>
        {/* A password field would turn a Chinese input method off, and be filled in with the host's saved token. */}
        <input
          class="field"
          type="text"
          name="password"
          required
          aria-label={say("password.label")}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={MAX_PASSWORD_LENGTH}
        />
        <button type="submit" class="button primary">
          {say("password.enter")}
        </button>
      </form>
      {fault.value && (
        <p role="alert" class="password-fault">
          {say(`password.${fault.value}`)}
        </p>
      )}
      <LanguagePicker />
    </Dialog>
  );
}
