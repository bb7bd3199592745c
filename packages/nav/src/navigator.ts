import { type Grid, isBlocked } from "./grid.ts";
import { cellOf, type Point, routeLength } from "./point.ts";
import { JumpSearch, type SearchOptions } from "./search/jump-search.ts";
import { elbowBetween, extendPath, type GridPath, packCell, unpackCell } from "./steps.ts";
import { Jumper } from "./tables/jumper.ts";
import { nearestInRegion, regionAt } from "./tables/regions.ts";
import { openTables, type Tables } from "./tables/snapshot.ts";

const jumpSearch = /* @__PURE__ */ new JumpSearch();

/** Reads a snapshot from `prepareNavigation`. It holds only views, so making one for each batch costs next to nothing. */
export class Navigator {
  readonly grid: Grid;
  /** The region with the most cells, or 0 if there is no ground at all. */
  readonly largestRegion: number;
  private readonly tables: Tables;
  private readonly jumper: Jumper;

  constructor(snapshot: SharedArrayBuffer) {
    this.tables = openTables(snapshot);
    this.grid = { width: this.tables.width, height: this.tables.height, bits: this.tables.bits };
    this.largestRegion = this.tables.largestRegion;
    this.jumper = new Jumper(this.grid, this.tables);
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
    const start = packCell(from.x, from.y);
    const goal = packCell(to.x, to.y);
    const stops = this.jumper.isOneJump(start, goal)
      ? [goal]
      : jumpSearch.run(this.tables, this.jumper, region, start, goal, options);
    if (!stops) return undefined;
    const cells = [from];
    for (let index = stops.length - 1; index >= 0; index--) {
      const stop = unpackCell(stops[index]);
      extendPath(cells, elbowBetween(cells[cells.length - 1], stop));
      extendPath(cells, stop);
    }
    return { cost: routeLength(cells), cells };
  }
}
