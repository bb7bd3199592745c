import { type Navigator, type Point, planRoute } from "@surefoot/nav";

export interface RouteJob {
  from: Point;
  goal: Point;
  maxRoute: number | undefined;
  explain: boolean;
}

export type FoundRoute = ReturnType<typeof planRoute> & { micros: number; openedCount?: number };

/** An explanation is for drawing, and is cut to this many points of each kind before it is copied between threads. */
export const MOST_EXPLAINED_POINTS = 2000;

/** The worker's half of a move request. */
export function findRoute(navigator: Navigator, job: RouteJob, clockMs: () => number): FoundRoute {
  const startedMs = clockMs();
  const { cells, opened, ...plan } = planRoute(navigator, job.from, job.goal, job);
  const found = { ...plan, micros: 1000 * (clockMs() - startedMs) };
  if (!cells || !opened) return found;
  const [first, openedFirst] = [cells, opened].map((points) => points.slice(0, MOST_EXPLAINED_POINTS));
  return { ...found, cells: first, opened: openedFirst, openedCount: opened.length };
}
