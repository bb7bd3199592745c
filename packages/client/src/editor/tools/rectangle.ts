import type { Box } from "@surefoot/maps";
import { boxArea, boxBetween, paint } from "@surefoot/maps/editing";
import { cellOf, isBlocked, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { inkOf } from "./inks.ts";
import { isOnMap, putMarker, putScenery, STREWN_CELLS } from "./placing.ts";
import type { Gesture } from "./tool.ts";

/** A larger rectangle is planted more thinly. */
const MOST_PLANTED = 1000;

/** Outlines the box that is dragged out, and hands it over on release. */
export function dragBox(bench: Bench, start: Point, use: (box: Box) => void): Gesture {
  const boxTo = (point: Point): Box => boxBetween(cellOf(start), cellOf(point));
  return {
    drag(point): void {
      const box = boxTo(point);
      bench.canvas.show({ brush: boxArea(box) });
      bench.remark.value = `${box.width} × ${box.height}`;
    },
    release(point): void {
      bench.remark.value = undefined;
      use(boxTo(point));
    },
  };
}

/** One piece somewhere in each square of a lattice, so that a wood has neither rows nor heaps. */
function plant(bench: Bench, gid: number, { x, y, width, height }: Box): void {
  const apart = Math.max(STREWN_CELLS, Math.ceil(Math.sqrt((width * height) / MOST_PLANTED)));
  const within = (left: number): number => Math.floor(Math.random() * Math.min(apart - 1, left));
  for (let down = 0; down < height; down += apart) {
    for (let across = 0; across < width; across += apart) {
      const cell = { x: x + across + within(width - across), y: y + down + within(height - down) };
      if (!isBlocked(bench.editor.grid, cell.x, cell.y)) putScenery(bench, gid, cell);
    }
  }
}

export function rectangle(bench: Bench, point: Point): Gesture {
  return dragBox(bench, point, (box) => {
    const { supply } = bench;
    const ink = inkOf(bench, box);
    if (ink) paint(bench.editor, ink, boxArea(box));
    else if (supply?.kind === "scenery") plant(bench, supply.gid, box);
    else if (supply && "type" in supply && isOnMap(bench, cellOf(point))) putMarker(bench, supply, box);
  });
}
