import { type Grid, isBlocked } from "./grid.ts";
import { cellOf, type Point, routeLength } from "./point.ts";
import { JumpSearch } from "./search/jump-search.ts";
import { hasLineOfSight } from "./sight.ts";
import { elbowBetween, extendPath, type GridPath } from "./steps.ts";
import { JumpScanner } from "./tables/jump-scanner.ts";
import { nearestInRegion, regionAt } from "./tables/regions.ts";
import { openTables, type Tables } from "./tables/snapshot.ts";

export interface SearchOptions {
  /** Receives the cells that the search opened, in order. */
  opened?: Point[];
}

const jumpSearch = /* @__PURE__ */ new JumpSearch();

/** Reads a snapshot from `prepareNavigation`. It holds only views, so making one for each batch costs next to nothing. */
export class Navigator {
  readonly grid: Grid;
  /** The region with the most cells, or 0 if there is no ground at all. */
  readonly largestRegion: number;
  private readonly tables: Tables;
  private readonly scanner: JumpScanner;

  constructor(snapshot: SharedArrayBuffer) {
    this.tables = openTables(snapshot);
    this.grid = { width: this.tables.width, height: this.tables.height, bits: this.tables.bits };
    this.largestRegion = this.tables.largestRegion;
    this.scanner = new JumpScanner(this.grid, this.tables);
  }

  /** Two cells are connected exactly when their regions are equal. Obstacles, and all outside the map, are region 0. */
  regionOf(point: Point): number {
    const { x, y } = cellOf(point);
    return isBlocked(this.grid, x, y) ? 0 : regionAt(this.tables, x, y);
  }

  /** The cell nearest to the goal that can be walked to from `from`. From inside an obstacle, that is its own cell. */
  nearestReachable(from: Point, goal: Point): Point {
    const region = this.regionOf(from);
    return region === 0 ? cellOf(from) : nearestInRegion(this.grid, this.tables, region, goal, from);
  }

  /** A shortest path in eight directions that cuts no corner, or undefined if there is none. */
  search(fromPoint: Point, toPoint: Point, options?: SearchOptions): GridPath | undefined {
    const from = cellOf(fromPoint);
    const to = cellOf(toPoint);
    const region = this.regionOf(from);
    if (region === 0 || region !== this.regionOf(to)) return undefined;
    const elbow = elbowBetween(from, to);
    const isOneJump = hasLineOfSight(this.grid, from, elbow) && hasLineOfSight(this.grid, elbow, to);
    const stops = isOneJump ? [] : jumpSearch.run(this.tables, this.scanner, from, to, options?.opened).reverse();
    stops.push(to);
    const cells = [from];
    for (const stop of stops) {
      extendPath(cells, elbowBetween(cells[cells.length - 1], stop));
      extendPath(cells, stop);
    }
    return { cost: routeLength(cells), cells };
  }
}
