import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { SignIn } from "../../admin/sign-in.tsx";
import { Dialog } from "../../interface/dialog.tsx";
import { isRefusal } from "../server/requests.ts";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";

const working = signal(0);
/** Lies over any other dialog, whose entries are then still there. */
const interruption = signal<JSX.Element | undefined>(undefined);

function resume(): void {
  interruption.value = undefined;
}

export function askToSignIn(onSignedIn?: () => void): void {
  const goOn = (): void => {
    resume();
    onSignedIn?.();
  };
  interruption.value = (
    <Dialog title={say("server.signIn")} onClose={resume}>
      <SignIn onSignedIn={goOn} />
    </Dialog>
  );
}

/** Asks before something that cannot be undone. */
export function confirmThen(title: string, warning: string, verb: string, work: () => Promise<void>): void {
  const goOn = (): void => {
    resume();
    void attempt(work);
  };
  interruption.value = (
    <Dialog title={title} onClose={resume}>
      <p>{warning}</p>
      <div class="choices">
        <ActionButton onClick={resume}>{say("cancel")}</ActionButton>
        <ActionButton isPrimary onClick={goOn}>
          {verb}
        </ActionButton>
      </div>
    </Dialog>
  );
}

export function showFault({ message }: Error): void {
  interruption.value = (
    <Dialog title={say("failed")} onClose={resume}>
      <p role="alert" class="fault">
        {message}
      </p>
    </Dialog>
  );
}

/** Does what the host asked for and shows why if it fails. For want of the token, it asks for that and tries again. */
export async function attempt(work: () => Promise<void> | void): Promise<void> {
  working.value++;
  try {
    await work();
  } catch (error) {
    if (isRefusal(error, "sign-in")) return askToSignIn(() => attempt(work));
    showFault(error as Error);
  } finally {
    working.value--;
  }
}

export function isWorking(): boolean {
  return working.value > 0;
}

export function Attempts(): JSX.Element {
  return (
    <>
      {isWorking() && <progress class="working" aria-label={say("working")} />}
      {interruption.value}
    </>
  );
}
