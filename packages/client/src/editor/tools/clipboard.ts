import { copySelection, deleteSelection, moveSelection, paste } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { isOnMap } from "./placing.ts";

export function copySelected(bench: Bench): void {
  const selection = bench.selection.value;
  if (selection) bench.clip = copySelection(bench.editor, selection);
}

export function deleteSelected(bench: Bench): void {
  const selection = bench.selection.value;
  if (selection) bench.edit(() => deleteSelection(bench.editor, selection));
  bench.selection.value = undefined;
}

export function nudgeSelected(bench: Bench, by: Point): void {
  const selection = bench.selection.value;
  if (selection) bench.edit(() => (bench.selection.value = moveSelection(bench.editor, selection, by)));
}

export function middleOfView({ canvas }: Bench): Point {
  const { left, top, width, height } = canvas.element.getBoundingClientRect();
  return cellOf(canvas.pointAt({ clientX: left + width / 2, clientY: top + height / 2 }));
}

/** At the cursor, or else in the middle of the view, and ready to be dragged. */
export function pasteClip(bench: Bench): void {
  const { clip, editor } = bench;
  const cell = cellOf(bench.cursor.value ?? middleOfView(bench));
  if (!clip || !isOnMap(bench, cell)) return;
  bench.edit(() => (bench.selection.value = paste(editor, clip, cell)));
  bench.tool.value = "select";
}
