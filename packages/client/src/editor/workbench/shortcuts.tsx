import { HelpDialog, type HelpGroup } from "../dialogs/help-dialog.tsx";
import { showModal } from "../dialogs/modal.ts";
import { SaveDialog } from "../dialogs/save-dialog.tsx";
import { say } from "../text/say.ts";
import { copySelected, deleteSelected, pasteClip } from "../tools/clipboard.ts";
import { TOOL_KEYS } from "../tools/tools.ts";
import type { Bench } from "./bench.ts";
import { OVERLAYS, toggleOverlay } from "./overlays.ts";
import { SUPPLY_KINDS } from "./supply.ts";

export const LARGEST_BRUSH_CELLS = 32;
export const ZOOM_STEP = 2;

interface Shortcut {
  /** The first is the one that is shown. Ctrl stands for ⌘ as well. */
  keys: string[];
  name: string;
  run: () => void;
}

function resizeBrush({ brushCells }: Bench, by: number): void {
  brushCells.value = Math.max(1, Math.min(LARGEST_BRUSH_CELLS, brushCells.value + by));
}

function backOut(bench: Bench): void {
  if (bench.gesture.value) bench.cancel();
  else if (bench.tool.value === "patrol") bench.tool.value = "select";
  else bench.selection.value = undefined;
  bench.remark.value = undefined;
}

function cut(bench: Bench): void {
  copySelected(bench);
  deleteSelected(bench);
}

/** In the groups of the help sheet. */
function shortcutsOf(bench: Bench): Record<HelpGroup, Shortcut[]> {
  const { camera } = bench.canvas;
  const key = (keys: string, name: string, run: () => void): Shortcut => ({ keys: keys.split(" "), name, run });
  return {
    tools: TOOL_KEYS.map(([tool, keys]) => key(keys, say(`tools.${tool}`), () => (bench.tool.value = tool))),
    palette: [
      ...SUPPLY_KINDS.map((page, index) => key(`${index + 1}`, say(`pages.${page}`), () => (bench.page.value = page))),
      key("[", say("keys.smaller"), () => resizeBrush(bench, -1)),
      key("]", say("keys.larger"), () => resizeBrush(bench, 1)),
    ],
    editing: [
      key("Ctrl+Z", say("undo"), () => bench.travel("undo")),
      key("Ctrl+Y Ctrl+Shift+Z", say("redo"), () => bench.travel("redo")),
      key("Ctrl+X", say("keys.cut"), () => cut(bench)),
      key("Ctrl+C", say("keys.copy"), () => copySelected(bench)),
      key("Ctrl+V", say("keys.paste"), () => pasteClip(bench)),
      key("Delete Backspace", say("delete"), () => deleteSelected(bench)),
      key("Escape", say("keys.backOut"), () => backOut(bench)),
      key("Ctrl+S", say("saving.title"), () => showModal(<SaveDialog bench={bench} />)),
    ],
    view: [
      ...OVERLAYS.map(([overlay, keys]) => key(keys, say(`overlays.${overlay}`), () => toggleOverlay(overlay))),
      key("+ =", say("view.zoomIn"), () => camera.zoomBy(ZOOM_STEP)),
      key("-", say("view.zoomOut"), () => camera.zoomBy(1 / ZOOM_STEP)),
      key("0", say("view.fit"), () => camera.fit()),
      key("?", say("help.title"), () => showHelp(bench)),
    ],
  };
}

export function showHelp(bench: Bench): void {
  showModal(<HelpDialog groups={shortcutsOf(bench)} />);
}

/** A layout without Latin letters gives the letter that the key has on an American keyboard. */
function spell({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const typed = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  const name = typed.length === 1 ? typed.toUpperCase() : typed;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

export function followShortcuts(bench: Bench, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const keys = spell(event);
    const isTyping = (event.target as Element).matches("input[type=text], input[type=number], textarea, select");
    if (event.altKey || (isTyping && keys !== "Ctrl+S") || event.defaultPrevented) return;
    if (document.querySelector("dialog[open]")) return;
    const shortcut = Object.values(shortcutsOf(bench))
      .flat()
      .find((candidate) => candidate.keys.includes(keys));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run();
  }
  addEventListener("keydown", onKeyDown, { signal });
}
