import { type Grid, isBlocked } from "../grid.ts";
import { distance, isSamePoint, type Point, routeLength } from "../point.ts";
import { extendPath, type GridPath, octileCost, STEP_X, STEP_Y, STRAIGHT_COST } from "../steps.ts";
import { OpenList, searchKey } from "./open-list.ts";

/** In cells: `g` is the way so far, `h` the estimate of the rest, `f` their sum. */
export interface ScoredCell extends Point {
  g: number;
  h: number;
  f: number;
}

/** One turn of A*: the cell that it closed, and the neighbours that it opened or improved. */
export interface SearchStep {
  closed: ScoredCell;
  opened: ScoredCell[];
}

export interface PlainSearchOptions {
  /** The most cells to close. */
  nodeBudget: number;
  onStep?: (step: SearchStep) => void;
}

export interface PlainPath extends GridPath {
  /** False when the path ends at the closed cell nearest to the goal instead. */
  reached: boolean;
}

interface Visit extends Point {
  g: number;
  h: number;
  parent: Visit | undefined;
  closed: boolean;
}

/** Textbook A*, cell by cell. It needs no tables, and its memory follows the budget and not the map. */
export function plainSearch(grid: Grid, from: Point, to: Point, { nodeBudget, onStep }: PlainSearchOptions): PlainPath {
  const visits = new Map<number, Visit>();
  const open = new OpenList();
  const visit = (x: number, y: number, g: number, parent: Visit | undefined): Visit => {
    const reached = { x, y, g, h: octileCost(to.x - x, to.y - y), parent, closed: false };
    visits.set(y * grid.width + x, reached);
    open.push(y * grid.width + x, searchKey(g, reached.h));
    return reached;
  };

  let nearest = visit(from.x, from.y, 0, undefined);
  let budget = isBlocked(grid, from.x, from.y) ? 0 : nodeBudget;
  while (budget > 0 && open.size > 0) {
    const current = visits.get(open.pop()) as Visit;
    if (current.closed) continue;
    current.closed = true;
    budget = current.h === 0 ? 0 : budget - 1;
    if (distance(current, to) < distance(nearest, to)) nearest = current;
    const opened: Visit[] = [];
    for (let step = 0; step < 8 && current.h > 0; step++) {
      const x = current.x + STEP_X[step];
      const y = current.y + STEP_Y[step];
      if (isBlocked(grid, x, y) || isBlocked(grid, x, current.y) || isBlocked(grid, current.x, y)) continue;
      const g = current.g + octileCost(STEP_X[step], STEP_Y[step]);
      const known = visits.get(y * grid.width + x);
      if (!known || g < known.g) opened.push(visit(x, y, g, current));
    }
    onStep?.({ closed: score(current), opened: opened.map(score) });
  }

  const cells = [{ x: nearest.x, y: nearest.y }];
  for (let at = nearest.parent; at; at = at.parent) extendPath(cells, { x: at.x, y: at.y });
  return { reached: isSamePoint(nearest, to), cost: routeLength(cells), cells: cells.reverse() };
}

function score({ x, y, g, h }: Visit): ScoredCell {
  return { x, y, g: g / STRAIGHT_COST, h: h / STRAIGHT_COST, f: (g + h) / STRAIGHT_COST };
}
