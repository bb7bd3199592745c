import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import "../interface/theme.css";
import { loadEditorArt } from "./art.ts";
import { keepDesk, openDraft } from "./desk.ts";
import { Attempts, attempt, showFault } from "./dialogs/attempt.tsx";
import { modal } from "./dialogs/modal.ts";
import { refreshGuide } from "./server/guide.ts";
import { StartScreen } from "./start/start-screen.tsx";
import { say } from "./text/say.ts";
import { followDrops, isDropNear } from "./widgets/use-drop.ts";
import { Workbench } from "./workbench/workbench.tsx";
import "./widgets/widgets.css";
import "./dialogs/dialogs.css";

function Screen(): JSX.Element {
  const draft = openDraft.value;
  return draft ? <Workbench key={draft} draft={draft} /> : <StartScreen />;
}

function Overlays(): JSX.Element {
  return (
    <>
      {modal.value}
      <Attempts />
      {isDropNear.value && <p class="drop-sign">{say("opening.dropHere")}</p>}
    </>
  );
}

effect(() => {
  document.title = say("title");
});
// Again on signing in, and on coming back from a tab that may have published a map.
effect(() => void refreshGuide());
addEventListener("focus", refreshGuide);
// Such as an edit that would pass a limit.
addEventListener("error", ({ error }) => error && showFault(error));
followDrops();
void attempt(loadEditorArt);
await keepDesk();
render([<Screen key="screen" />, <Overlays key="overlays" />], document.body);
