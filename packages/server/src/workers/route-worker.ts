import { Navigator } from "@surefoot/nav";
import { type FoundRoute, findRoute, type RouteJob, type Thought, type ThoughtJob, think } from "@surefoot/world";

/** Jobs travel in batches, as a trip to a worker costs about as much as a search. */
export interface Batch<Job> {
  navigation: SharedArrayBuffer;
  cellsPerPace: number;
  jobs: Job[];
}

export function routes({ navigation, jobs }: Batch<RouteJob>): FoundRoute[] {
  const navigator = new Navigator(navigation);
  return jobs.map((job) => findRoute(navigator, job, () => performance.now()));
}

export function thoughts({ navigation, cellsPerPace, jobs }: Batch<ThoughtJob>): Thought[] {
  const navigator = new Navigator(navigation);
  return jobs.map((job) => think(navigator, job, cellsPerPace));
}
