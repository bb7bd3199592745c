import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { LanguagePicker } from "../../interface/language-picker.tsx";
import { say } from "../text/say.ts";
import { closeModal } from "./modal.ts";

export type HelpGroup = "tools" | "palette" | "editing" | "view";

const GESTURES = ["zoom", "pan", "pick", "add", "cursor"] as const;

export function HelpDialog({ groups }: { groups: Record<HelpGroup, { keys: string[]; name: string }[]> }): JSX.Element {
  return (
    <Dialog title={say("help.title")} onClose={closeModal}>
      <div class="help">
        {Object.entries(groups).map(([group, shortcuts]) => (
          <section key={group}>
            <h3 class="caption">{say(`help.${group as HelpGroup}`)}</h3>
            <dl>
              {shortcuts.map(({ keys, name }) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>
                    <kbd>{keys[0]}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <ul class="gestures">
        {GESTURES.map((gesture) => (
          <li key={gesture}>{say(`gestures.${gesture}`)}</li>
        ))}
      </ul>
      <LanguagePicker />
    </Dialog>
  );
}
