import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { say } from "./sign-in-text.ts";
import { type SignInFault, signIn } from "./sign-in-token.ts";
import "./sign-in.css";

export function SignIn({ onSignedIn }: { onSignedIn?: () => void }): JSX.Element {
  const fault = useSignal<SignInFault | undefined>(undefined);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    fault.value = undefined;
    fault.value = await signIn(String(form.get("token")).trim(), form.has("stays"));
    if (!fault.value) onSignedIn?.();
  };
  return (
    <form class="sign-in" method="post" onSubmit={submit}>
      <label>
        <b>{say("token")}</b>
        <input class="field" type="password" name="token" required autofocus autocomplete="current-password" />
      </label>
      <small>{say("where")}</small>
      <label>
        <input type="checkbox" name="stays" /> {say("stay")}
      </label>
      {fault.value && <p role="alert">{say(`faults.${fault.value}`)}</p>}
      <button type="submit" class="button primary">
        {say("signIn")}
      </button>
    </form>
  );
}
