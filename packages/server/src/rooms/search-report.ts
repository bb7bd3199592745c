import { packPoints, type SearchReport } from "@surefoot/protocol";
import { type FoundRoute, MOST_EXPLAINED_POINTS, type MoveOrder } from "@surefoot/world";

export function searchReport({ sequence = 0, goal }: MoveOrder, found: FoundRoute): SearchReport {
  const { outcome, micros, cost = 0, cells = [], route, opened = [], openedCount = 0 } = found;
  return {
    sequence,
    goal,
    outcome,
    micros,
    cost,
    cells: packPoints(cells),
    route: packPoints(route.slice(0, MOST_EXPLAINED_POINTS)),
    opened: packPoints(opened),
    openedCount,
  };
}
