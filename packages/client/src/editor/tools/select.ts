import { boxArea, moveSelection, objectsIn, type Selection } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { isOnMap } from "./placing.ts";
import { dragBox } from "./rectangle.ts";
import type { Gesture } from "./tool.ts";

/** Each move starts again from where the selection was, so that it leaves no trail. */
function carry(bench: Bench, selection: Selection, start: Point): Gesture {
  bench.selection.value = selection;
  let last = { x: 0, y: 0 };
  let carried = selection;
  return {
    drag(point): void {
      const by = cellOf({ x: point.x - start.x, y: point.y - start.y });
      if ((by.x === last.x && by.y === last.y) || !isOnMap(bench, cellOf(point))) return;
      last = by;
      bench.editor.rollBack();
      carried = moveSelection(bench.editor, selection, by);
      bench.canvas.show({ selection: carried });
    },
    release(): void {
      bench.selection.value = carried;
    },
  };
}

/** With `adds`, a click adds an object to the selection or takes it out, and a drag always draws a box. */
export function select(bench: Bench, point: Point, adds = false): Gesture {
  const { editor } = bench;
  const cell = cellOf(point);
  const selection = bench.selection.value;
  const object = bench.canvas.objectAt(point);
  if (!adds) {
    const isInBox = selection?.box && boxArea(selection.box).has(cell.x, cell.y);
    if (selection && (isInBox || (object && selection.objects.includes(object)))) return carry(bench, selection, point);
    if (object) return carry(bench, { objects: [object] }, point);
  }
  return dragBox(bench, point, (box) => {
    if (box.width * box.height > 1) bench.selection.value = { box, objects: objectsIn(editor, box) };
    else if (!object) bench.selection.value = undefined;
    else bench.selection.value = { objects: [...new Set(selection?.objects).symmetricDifference(new Set([object]))] };
  });
}
