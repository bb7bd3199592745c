import { floodArea, paint } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { brush } from "./brush.ts";
import { inkOf } from "./inks.ts";
import { isOnMap } from "./placing.ts";
import type { Gesture } from "./tool.ts";

export function fill(bench: Bench, point: Point): Gesture {
  const cell = cellOf(point);
  if (!isOnMap(bench, cell)) return {};
  const ink = inkOf(bench, cell);
  if (!ink) return brush(bench, point);
  paint(bench.editor, ink, floodArea(bench.editor, ink, cell));
  return {};
}
