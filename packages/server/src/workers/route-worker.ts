import { Navigator } from "@surefoot/nav";
import { type FoundRoute, findRoute, type RouteJob, type Thought, type ThoughtJob, think } from "@surefoot/world";

/** Jobs travel in batches, as a trip to a worker costs about as much as a search. */
export interface Batch<Job> {
  navigation: SharedArrayBuffer;
  cellsPerPace: number;
  jobs: Job[];
}

/** A job that throws gives its error, and costs the rest of its batch nothing. */
function each<Job, Result>(
  { navigation, jobs }: Batch<Job>,
  work: (navigator: Navigator, job: Job) => Result,
): (Result | Error)[] {
  const navigator = new Navigator(navigation);
  return jobs.map((job) => {
    try {
      return work(navigator, job);
    } catch (error) {
      return error as Error;
    }
  });
}

export function routes(batch: Batch<RouteJob>): (FoundRoute | Error)[] {
  return each(batch, (navigator, job) => findRoute(navigator, job, () => performance.now()));
}

export function thoughts(batch: Batch<ThoughtJob>): (Thought | Error)[] {
  return each(batch, (navigator, job) => think(navigator, job, batch.cellsPerPace));
}
