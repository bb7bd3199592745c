import type { JSX } from "preact";
import { Icon } from "../../interface/icon.tsx";
import { leaveMap } from "../desk.ts";
import { showModal } from "../dialogs/modal.ts";
import { SaveDialog } from "../dialogs/save-dialog.tsx";
import { titleOf } from "../project.ts";
import { showPublishing } from "../publishing/publish-dialog.tsx";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Glyph, GlyphButton } from "../widgets/glyph.tsx";
import type { Bench } from "./bench.ts";
import { showHelp } from "./shortcuts.tsx";

function DraftSign({ bench }: { bench: Bench }): JSX.Element {
  const state = bench.draft.state.value;
  return (
    <span class="draft-sign" data-testid="draft" data-state={state} role={state === "failed" ? "alert" : undefined}>
      <Glyph shape={state === "failed" ? "warning" : "tick"} />
      {say(`draft.${state}`)}
    </span>
  );
}

export function TopBar({ bench }: { bench: Bench }): JSX.Element {
  const { editor } = bench;
  return (
    <header class="top-bar">
      <button type="button" class="leave" onClick={leaveMap}>
        <Icon shape="back" />
        {say("allMaps")}
      </button>
      <h1>{titleOf({ ...bench.draft.project, document: bench.document })}</h1>
      <DraftSign bench={bench} />
      <GlyphButton
        shape="undo"
        label={say("undo")}
        keys="Ctrl+Z"
        isDisabled={!editor.canUndo}
        onClick={() => bench.travel("undo")}
      />
      <GlyphButton
        shape="redo"
        label={say("redo")}
        keys="Ctrl+Y"
        isDisabled={!editor.canRedo}
        onClick={() => bench.travel("redo")}
      />
      <GlyphButton shape="help" label={say("help.title")} keys="?" onClick={() => showHelp(bench)} />
      <ActionButton onClick={() => showModal(<SaveDialog bench={bench} />)}>{say("saving.open")}</ActionButton>
      <ActionButton isPrimary onClick={() => showPublishing(bench)}>
        {say("publishing.open")}
      </ActionButton>
    </header>
  );
}
