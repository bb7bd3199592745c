import type { Point } from "../point.ts";
import { costBetween, STRAIGHT_COST, unpackCell } from "../steps.ts";
import { firstStepBit, landingOf, onwardSteps } from "../tables/jump.ts";
import { type Jumper, mostJumpsFromCell } from "../tables/jumper.ts";
import type { Tables } from "../tables/snapshot.ts";
import { Estimator, type SearchEnd } from "./estimator.ts";
import { OpenList, searchKey } from "./open-list.ts";

export interface SearchOptions {
  /** Receives the cells that the search opened, in order. */
  opened?: Point[];
  /** The search may give up once it knows that the path is longer than this, in cells. */
  maxCost?: number;
}

/** A jump point's record is 24 bytes, kept together for the cache: its cost so far as a double, then these fields. */
const DOUBLES = 3;
const FIELDS = 6;
/** The number of the search that wrote the record, so that nothing is cleared between searches. */
const STAMP = 2;
const ESTIMATE = 3;
const PARENT = 4;
/** The steps still to try from here; none once it is closed. */
const ONWARD = 5;

const LAST_STAMP = 2 ** 30 - 1;
const START = -1;
const EVERY_STEP = 0xff;

/** A* over jump points. One instance serves every map of a thread, and allocates nothing per node. */
export class JumpSearch {
  private costs = new Float64Array(0);
  private fields = new Int32Array(0);
  private stamp = 0;
  private opened: Point[] | undefined;
  private readonly open = new OpenList();
  private readonly estimator = new Estimator();
  private readonly start: SearchEnd = { cell: 0, jumps: new Int32Array(0), jumpCount: 0 };
  private readonly goal: SearchEnd = { cell: 0, jumps: new Int32Array(0), jumpCount: 0 };

  /** Where a shortest path lands, goal first, between two packed cells of one region that no single jump joins. */
  run(
    tables: Tables,
    jumper: Jumper,
    region: number,
    from: number,
    to: number,
    options?: SearchOptions,
  ): number[] | undefined {
    const ceiling = (options?.maxCost ?? Number.POSITIVE_INFINITY) * STRAIGHT_COST;
    const { cells } = tables;
    this.reset(cells.length, options?.opened);
    const { start, goal, open, fields } = this;
    moveEnd(start, tables, jumper, from);
    moveEnd(goal, tables, jumper, to);
    this.estimator.aim(tables, jumper, region, start, goal);

    let point = START;
    for (let onward = EVERY_STEP; ; ) {
      this.expand(tables, point, onward);
      do {
        point = open.pop();
        onward = fields[point * FIELDS + ONWARD];
      } while (onward === 0);
      if (this.costs[point * DOUBLES] + fields[point * FIELDS + ESTIMATE] > ceiling) return undefined;
      fields[point * FIELDS + ONWARD] = 0;
      // The last jump is looked for only where no landmark has ruled it out. It costs the estimate, so it is optimal.
      const mayBeOpen = fields[point * FIELDS + ESTIMATE] === costBetween(cells[point], to);
      if (mayBeOpen && jumper.isOneJump(cells[point], to)) break;
    }
    const landings = [to];
    for (; point !== START; point = fields[point * FIELDS + PARENT]) landings.push(cells[point]);
    return landings;
  }

  private reset(jumpPoints: number, opened: Point[] | undefined): void {
    if (this.costs.length < jumpPoints * DOUBLES || this.stamp === LAST_STAMP) {
      this.costs = new Float64Array(jumpPoints * DOUBLES);
      this.fields = new Int32Array(this.costs.buffer);
      this.stamp = 0;
    }
    this.stamp++;
    this.open.size = 0;
    this.opened = opened;
  }

  private expand(tables: Tables, point: number, onward: number): void {
    const { costs, fields, stamp, start } = this;
    const { cells, firstJumps } = tables;
    const isStart = point === START;
    const cell = isStart ? start.cell : cells[point];
    const cost = isStart ? 0 : costs[point * DOUBLES];
    const jumps = isStart ? start.jumps : tables.jumps;
    const end = isStart ? start.jumpCount : firstJumps[point + 1];
    for (let index = isStart ? 0 : firstJumps[point]; index < end; index++) {
      const jump = jumps[index];
      if ((onward & firstStepBit(jump)) === 0) continue;
      const next = landingOf(jump);
      const record = next * FIELDS;
      const nextCost = cost + costBetween(cell, cells[next]);
      if (fields[record + STAMP] !== stamp) {
        fields[record + STAMP] = stamp;
        fields[record + ESTIMATE] = this.estimator.raise(tables, next, costBetween(cells[next], this.goal.cell));
        this.opened?.push(unpackCell(cells[next]));
      } else if (nextCost >= costs[next * DOUBLES]) continue;
      costs[next * DOUBLES] = nextCost;
      fields[record + PARENT] = point;
      fields[record + ONWARD] = onwardSteps(jump);
      this.open.push(next, searchKey(nextCost, fields[record + ESTIMATE]));
    }
  }
}

function moveEnd(end: SearchEnd, tables: Tables, jumper: Jumper, cell: number): void {
  if (end.jumps.length < mostJumpsFromCell(tables)) end.jumps = new Int32Array(mostJumpsFromCell(tables));
  end.cell = cell;
  end.jumpCount = jumper.writeJumps(cell, end.jumps, 0);
}
