import { computed, type ReadonlySignal } from "@preact/signals";
import type { Grid, Point } from "@surefoot/nav";
import { type SearchReport, unpackPoints } from "@surefoot/protocol";
import { SearchReplay } from "./search-replay.ts";

/** The server's account of the last click, unpacked. The replay is worked out only if somebody looks at it. */
export interface LastSearch {
  report: SearchReport;
  gridPath: Point[];
  route: Point[];
  opened: Point[];
  replay: ReadonlySignal<SearchReplay>;
}

export function unpackSearch(report: SearchReport, grid: Grid): LastSearch {
  const gridPath = unpackPoints(report.cells);
  const route = unpackPoints(report.route);
  const replay = computed(() => new SearchReplay(grid, route[0], gridPath.at(-1) ?? route[0]));
  return { report, gridPath, route, opened: unpackPoints(report.opened), replay };
}
