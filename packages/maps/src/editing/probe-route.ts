import {
  cellOf,
  isBlocked,
  labelRegions,
  nearestInRegion,
  type Point,
  predictRoute,
  type RouteOutcome,
  regionAt,
  routeLength,
} from "@surefoot/nav";
import { textProperty } from "../properties.ts";
import { boxArea } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";
import { wholeGrid } from "./tile-writing.ts";

interface Probe {
  outcome: RouteOutcome;
  points: Point[];
  lengthCells: number;
}

/** The walk that a click on `to` would give a hero at `from`, found without the server's tables, which take seconds. */
export function probeRoute(editor: MapEditor, from: Point, to: Point): Probe {
  const { grid, document } = editor;
  const [start, goal] = [cellOf(from), cellOf(to)];
  const stay = (outcome: RouteOutcome): Probe => ({ outcome, points: [start], lengthCells: 0 });
  const { has } = boxArea(wholeGrid(editor));
  if (!has(start.x, start.y) || !has(goal.x, goal.y)) return stay("out-of-bounds");
  if (isBlocked(grid, start.x, start.y)) return stay("blocked");
  if (start.x === goal.x && start.y === goal.y) return stay("already-there");
  const { regions } = labelRegions(grid);
  const end = nearestInRegion(grid, regions, regionAt(regions, start.x, start.y), goal, start);
  const points = predictRoute(grid, start, end, Infinity);
  const lengthCells = routeLength(points);
  if (lengthCells > (Number(textProperty(document, "maxRoute")) || Infinity)) return stay("too-far");
  const miss = isBlocked(grid, goal.x, goal.y) ? "blocked" : "no-route";
  return { outcome: end.x === goal.x && end.y === goal.y ? "ok" : miss, points, lengthCells };
}
