import { packPoints, type SearchReport } from "@surefoot/protocol";
import type { FoundRoute, MoveOrder } from "@surefoot/world";

const MOST_POINTS = 2000;

export function searchReport({ sequence = 0, goal }: MoveOrder, found: FoundRoute): SearchReport {
  const { outcome, micros, cost = 0, cells = [], route, opened = [] } = found;
  return {
    sequence,
    goal,
    outcome,
    micros,
    cost,
    cells: packPoints(cells.slice(0, MOST_POINTS)),
    route: packPoints(route.slice(0, MOST_POINTS)),
    opened: packPoints(opened.slice(0, MOST_POINTS)),
    openedCount: opened.length,
  };
}
