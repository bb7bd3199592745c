import { cellOf, isBlocked, type Point, snapToLattice } from "@surefoot/nav";
import { z } from "zod";
import type { Intention, Mind } from "../mind.ts";

export const exploreSettings = z.strictObject({ type: z.literal("explore") });

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** A cell's mark is 0 until it is visited, and then 1 plus the step by which it was first entered, or this. */
const START = STEPS.length + 1;
const TRAIL_CORNERS = 48;
const REPORT_MS = 6000;

/**
 * Feels its way from its home to the last point of its patrol, a cell at a time: it tries a neighbour that it has not
 * visited, and otherwise backs up. It looks no further than those four neighbours, and keeps to the rectangle
 * round its patrol, so that it cannot stray out of the maze's entrance.
 */
export function explore(mind: Mind): Intention | undefined {
  const { self, random } = mind;
  const { grid } = mind.navigator;
  if (!self.patrol) return undefined;
  if (self.destination) return { mood: "calm" };
  const { points } = self.patrol;
  const exit = cellOf(points[points.length - 1]);
  const here = cellOf(self.at);

  // Shared memory passes to the next worker without being copied. Marking is idempotent, so a retry is harmless.
  self.memory.explored ??= { marks: new Uint8Array(new SharedArrayBuffer(grid.width * grid.height)), cameBy: START };
  const { explored } = self.memory;
  const markOf = ({ x, y }: Point): number => explored.marks[y * grid.width + x];
  const isOffCourse = explored.next !== undefined && (explored.next.x !== here.x || explored.next.y !== here.y);
  if (self.mood !== "calm" || isOffCourse) {
    explored.marks.fill(0);
    explored.cameBy = START;
    explored.next = undefined;
    return { mood: "calm", reappearAt: self.home, trail: [], forMs: 1000 };
  }
  explored.marks[here.y * grid.width + here.x] ||= explored.cameBy;
  if (here.x === exit.x && here.y === exit.y) return { mood: "triumphant", forMs: REPORT_MS };

  const open = STEPS.filter((step) => {
    const next = beside(here, step, 1);
    return isAmong(points, next) && !isBlocked(grid, next.x, next.y) && markOf(next) === 0;
  });
  if (open.length === 0 && markOf(here) === START) return { mood: "baffled", forMs: REPORT_MS };
  const forward = open.length > 0 ? random.pick(open) : undefined;
  const next = forward ? beside(here, forward, 1) : beside(here, STEPS[markOf(here) - 1], -1);
  explored.next = next;
  if (forward) explored.cameBy = STEPS.indexOf(forward) + 1;
  return {
    mood: "calm",
    route: [snapToLattice(self.at), next],
    trail: forward ? [next, ...wayBack(here, markOf)] : wayBack(next, markOf),
  };
}

function isAmong(points: Point[], { x, y }: Point): boolean {
  const cells = points.map(cellOf);
  const spans = (axis: "x" | "y", value: number): boolean =>
    cells.some((cell) => cell[axis] <= value) && cells.some((cell) => cell[axis] >= value);
  return spans("x", x) && spans("y", y);
}

function beside(cell: Point, step: Point, count: number): Point {
  return { x: cell.x + step.x * count, y: cell.y + step.y * count };
}

/** The corners of the way that led to a cell, latest first. */
function wayBack(from: Point, markOf: (cell: Point) => number): Point[] {
  const corners = [from];
  for (let cell = from; markOf(cell) !== START && corners.length < TRAIL_CORNERS; corners.push(cell)) {
    const mark = markOf(cell);
    while (markOf(cell) === mark) cell = beside(cell, STEPS[mark - 1], -1);
  }
  return corners;
}
