import { classOfObject, objectsIn, removeObjects } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { markerTypeOf } from "../workbench/supply.ts";
import { brushArea, stroke } from "./brush.ts";
import { erasingInkOf } from "./inks.ts";
import type { Gesture } from "./tool.ts";

/** Clearing a wood leaves the wolf in it, and the other way round. */
function rubOutObjects(bench: Bench, start: Point): Gesture {
  const { editor } = bench;
  const wantsScenery = bench.page.value === "scenery";
  const drag = (point: Point): void => {
    const { box } = brushArea(bench, cellOf(point), cellOf(point));
    const touched = new Set([bench.canvas.objectAt(point) ?? [], objectsIn(editor, box)].flat());
    const isMarker = (objectClass: string): boolean => markerTypeOf(objectClass) !== undefined;
    removeObjects(
      editor,
      [...touched].filter((object) => wantsScenery === Boolean(object.gid && !isMarker(classOfObject(editor, object)))),
    );
  };
  drag(start);
  return { drag };
}

export function eraser(bench: Bench, point: Point): Gesture {
  const ink = erasingInkOf(bench);
  return ink ? stroke(bench, ink, point) : rubOutObjects(bench, point);
}
