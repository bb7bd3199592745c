import type { Box } from "@surefoot/maps";
import { boxArea, boxBetween, paint } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { inkOf } from "./inks.ts";
import { isOnMap, putMarker, strewer, strewnCells } from "./placing.ts";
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

/** One piece somewhere in each brick of a wall, so that a wood has neither rows nor heaps. */
function plant(bench: Bench, gid: number, box: Box): void {
  const put = strewer(bench, gid);
  const { has } = boxArea(box);
  const apart = Math.max(strewnCells(bench), Math.ceil(Math.sqrt((box.width * box.height) / MOST_PLANTED)));
  const astray = (start: number): number => Math.floor(start + Math.random() * (apart - 1));
  for (let row = 0; row * apart < box.height; row++) {
    for (let across = (row % 2) * (apart / 2); across < box.width; across += apart) {
      const cell = { x: astray(box.x + across), y: astray(box.y + row * apart) };
      if (has(cell.x, cell.y)) put(cell);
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
