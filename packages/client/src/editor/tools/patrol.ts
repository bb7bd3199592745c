import { type MapObject, textProperty } from "@surefoot/maps";
import { centreOf, placePath, removeObjects, setProperty } from "@surefoot/maps/editing";
import { cellOf, distance, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { allObjects, isOnMap } from "./placing.ts";
import type { Gesture } from "./tool.ts";

export function startPatrol(bench: Bench, animal: MapObject): void {
  bench.tool.value = "patrol";
  bench.patrol.value = { animal, cells: [cellOf(centreOf(bench.editor, animal))] };
}

/** By id, as an object property holds it, or by name. */
export function patrolOf(bench: Bench, animal: MapObject): MapObject | undefined {
  const reference = textProperty(animal, "patrol");
  return reference
    ? allObjects(bench).find(({ id, name }) => String(id) === reference || name === reference)
    : undefined;
}

/** The old path goes too, unless another animal walks it. */
export function dropPatrol(bench: Bench, animal: MapObject): void {
  const path = patrolOf(bench, animal);
  setProperty(bench.editor, animal, "patrol", undefined);
  if (path && !path.type && !allObjects(bench).some((other) => patrolOf(bench, other) === path)) {
    removeObjects(bench.editor, [path]);
  }
}

/** A part of a step: the caller commits it. */
export function finishPatrol(bench: Bench, isClosed: boolean): void {
  const drawn = bench.patrol.value;
  bench.tool.value = "select";
  if (!drawn || drawn.cells.length < 2 || !bench.editor.holds(drawn.animal)) return;
  dropPatrol(bench, drawn.animal);
  const path = placePath(bench.editor, drawn.cells, isClosed, "");
  setProperty(bench.editor, drawn.animal, "patrol", path.id, "object");
}

/** Each click adds a corner. One on the last corner ends the line, and one on the first closes it. */
export function patrol(bench: Bench): Gesture {
  return {
    release(point: Point): void {
      const drawn = bench.patrol.value;
      const cell = cellOf(point);
      if (!drawn || !isOnMap(bench, cell)) return;
      const { cells } = drawn;
      if (cells.length > 2 && distance(cell, cells[0]) < 2) finishPatrol(bench, true);
      else if (distance(cell, cells[cells.length - 1]) === 0) finishPatrol(bench, false);
      else bench.patrol.value = { ...drawn, cells: [...cells, cell] };
    },
  };
}
