import { useSignal } from "@preact/signals";
import { MAX_ANNOUNCEMENT_LENGTH } from "@surefoot/protocol";
import type { JSX } from "preact";
import { change } from "./api.ts";
import { Card } from "./card.tsx";
import { say } from "./say.ts";

export function AnnounceCard(): JSX.Element {
  const outcome = useSignal<{ told: number } | "failed" | undefined>(undefined);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const text = new FormData(form).get("text");
    outcome.value = (await change<{ told: number }>("POST", "announcements", { text })) ?? "failed";
    if (outcome.value !== "failed") form.reset();
  };
  const { value } = outcome;
  return (
    <Card title={say("announce.title")}>
      <form class="field-row" method="post" onSubmit={submit} onInput={() => (outcome.value = undefined)}>
        <input
          class="field"
          type="text"
          name="text"
          required
          pattern=".*\S.*"
          autocomplete="off"
          maxLength={MAX_ANNOUNCEMENT_LENGTH}
          placeholder={say("announce.placeholder")}
          aria-label={say("announce.placeholder")}
        />
        <button type="submit" class="button primary">
          {say("announce.send")}
        </button>
      </form>
      {value && (
        <p class={value === "failed" ? "warning" : "aside"} role="status">
          {value === "failed" ? say("troubles.failed") : say("announce.told", { number: value.told })}
        </p>
      )}
    </Card>
  );
}
