import { type Area, boxArea, boxBetween, classOfObject, type Ink, lineArea, paint } from "@surefoot/maps/editing";
import { cellOf, distance, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { markerTypeOf } from "../workbench/supply.ts";
import { inkOf } from "./inks.ts";
import { isOnMap, putMarker, putScenery, strewer, strewnCells } from "./placing.ts";
import { select } from "./select.ts";
import type { Gesture } from "./tool.ts";

/** Whether the tool in hand has a size to choose. A stamp of tiles has its own. */
export function usesBrushSize({ tool, page }: Bench): boolean {
  return tool.value === "eraser" || (tool.value === "brush" && ["terrain", "obstacles"].includes(page.value));
}

/** The cells that the tool in hand covers on its way. */
export function brushArea(bench: Bench, from: Point, to: Point): Area {
  const { supply, tool } = bench;
  const stamp = tool.value === "brush" && supply?.kind === "tiles" && supply.stamp;
  if (stamp && stamp.gids.length > 1) return boxArea({ ...to, width: stamp.width, height: stamp.height });
  return lineArea(from, to, usesBrushSize(bench) ? bench.brushCells.value : 1);
}

export function stroke(bench: Bench, ink: Ink, start: Point): Gesture {
  let last = cellOf(start);
  const drag = (point: Point): void => {
    const cell = cellOf(point);
    paint(bench.editor, ink, brushArea(bench, last, cell));
    last = cell;
  };
  drag(start);
  return { drag };
}

/** One piece where the press is, and more along the way wherever there is room. */
function strew(bench: Bench, gid: number, start: Point): Gesture {
  const put = strewer(bench, gid);
  let last = start;
  putScenery(bench, gid, start);
  return {
    drag(point): void {
      const cell = cellOf(point);
      if (distance(cell, last) < strewnCells(bench)) return;
      put(cell);
      last = cell;
    },
  };
}

export function brush(bench: Bench, point: Point): Gesture {
  const { editor, supply } = bench;
  const cell = cellOf(point);
  const ink = inkOf(bench, cell);
  if (ink) return stroke(bench, ink, point);
  if (!supply || !isOnMap(bench, cell)) return {};
  if (supply.kind === "scenery") return strew(bench, supply.gid, cell);
  // A second marker exactly over the first could not be seen.
  const found = bench.canvas.objectAt(point);
  if (found && markerTypeOf(classOfObject(editor, found))) return select(bench, point);
  if ("type" in supply) putMarker(bench, supply, boxBetween(cell, cell));
  return {};
}
