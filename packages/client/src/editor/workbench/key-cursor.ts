import { cellOf, type Point } from "@surefoot/nav";
import { middleOfView, nudgeSelected } from "../tools/clipboard.ts";
import { moveCursor, press, release } from "../tools/tools.ts";
import type { Bench } from "./bench.ts";

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STRIDE_CELLS = 8;
/** The view follows a cursor that comes this near to its edge. */
const MARGIN_PIXELS = 48;

/** Every tool by keyboard: the arrows move a cursor over the map, and Enter is the pointer's button. */
export function followKeyCursor(bench: Bench, surface: HTMLElement, signal: AbortSignal): void {
  const { camera } = bench.canvas;
  const here = (): Point => cellOf(bench.cursor.value ?? middleOfView(bench));

  function moveBy(by: Point): void {
    const cell = { x: here().x + by.x, y: here().y + by.y };
    const { x, y } = camera.clientOf(cell);
    const { left, top, right, bottom } = surface.getBoundingClientRect();
    if (Math.min(x - left, y - top, right - x, bottom - y) < MARGIN_PIXELS) camera.centreOn(cell);
    moveCursor(bench, cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const cells = event.shiftKey ? STRIDE_CELLS : 1;
    const by = arrow && { x: arrow.x * cells, y: arrow.y * cells };
    if (by && bench.tool.value === "select" && bench.selection.value && !bench.gesture.value) nudgeSelected(bench, by);
    else if (by) moveBy(by);
    else if (event.key === "Enter" && !event.repeat) press(bench, bench.tool.value, here(), event.shiftKey);
    if (arrow || event.code === "Space") event.preventDefault();
  }

  surface.addEventListener("keydown", onKeyDown, { signal });
  surface.addEventListener("keyup", ({ key }) => key === "Enter" && release(bench, here()), { signal });
  surface.addEventListener("blur", () => release(bench, here()), { signal });
}
