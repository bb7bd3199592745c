import type { ToolName } from "../tools/tool.ts";
import { moveCursor, press, release } from "../tools/tools.ts";
import type { Bench } from "./bench.ts";

const MAIN_BUTTON = 0;
const OTHER_BUTTON = 2;

/** Gives the pointer's presses to the tool in hand. The canvas itself takes the wheel, the middle button and a pinch. */
export function followPointer(bench: Bench, surface: HTMLElement, signal: AbortSignal): void {
  const { canvas } = bench;
  let isSpaceHeld = false;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.element.addEventListener(type, listener, { signal });

  function toolFor({ button, altKey }: PointerEvent): ToolName {
    if (button === OTHER_BUTTON || altKey) return "picker";
    return isSpaceHeld ? "pan" : bench.tool.value;
  }

  listen("pointerdown", (event) => {
    // A second finger makes a pinch, and what the first has drawn was not meant.
    if (!event.isPrimary) return bench.cancel();
    if (event.button !== MAIN_BUTTON && event.button !== OTHER_BUTTON) return;
    // This finishes an entry in the inspector while the object that it is for is still selected.
    surface.focus({ preventScroll: true });
    canvas.element.setPointerCapture(event.pointerId);
    bench.cursor.value = canvas.pointAt(event);
    press(bench, toolFor(event), bench.cursor.value, event.shiftKey);
  });
  listen("pointermove", (event) => event.isPrimary && moveCursor(bench, canvas.pointAt(event)));
  listen("pointerup", (event) => event.isPrimary && release(bench, canvas.pointAt(event)));
  listen("pointercancel", () => bench.cancel());
  listen("pointerleave", () => (bench.cursor.value = undefined));
  listen("contextmenu", (event) => event.preventDefault());

  const noteSpace = ({ type, code }: KeyboardEvent): void => {
    if (code === "Space") isSpaceHeld = type === "keydown";
  };
  addEventListener("keydown", noteSpace, { signal });
  addEventListener("keyup", noteSpace, { signal });
  addEventListener("blur", () => (isSpaceHeld = false), { signal });
}
