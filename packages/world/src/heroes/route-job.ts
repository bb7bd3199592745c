import { type Navigator, type Point, planRoute } from "@surefoot/nav";

export interface RouteJob {
  from: Point;
  goal: Point;
  maxRoute: number | undefined;
  explain: boolean;
}

export type FoundRoute = ReturnType<typeof planRoute> & { micros: number };

/** The worker's half of a move request. */
export function findRoute(navigator: Navigator, job: RouteJob, clockMs: () => number): FoundRoute {
  const startedMs = clockMs();
  const plan = planRoute(navigator, job.from, job.goal, job);
  return { ...plan, micros: 1000 * (clockMs() - startedMs) };
}
