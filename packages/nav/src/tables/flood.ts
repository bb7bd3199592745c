import { type Grid, isBlocked } from "../grid.ts";
import { costBetween, STEP_X, STEP_Y, STRAIGHT_COST, unpackCell } from "../steps.ts";
import { accumulate } from "./groups.ts";
import { type JumpGraph, landingOf } from "./jump.ts";
import type { Jumper } from "./jumper.ts";

const NONE = -1;

/** Dijkstra's algorithm backward along the jumps: the true distance from each jump point of a region to one of them. */
export class Flood {
  readonly costs: Float64Array;
  private readonly grid: Grid;
  private readonly jumper: Jumper;
  private readonly cells: Int32Array;
  /** Per jump point, the jump points that land on it. */
  private readonly firstOrigins: Int32Array;
  private readonly origins: Int32Array;
  /**
   * The queue is a ring of buckets one step wide, longer than any jump. No jump is shorter than a step, so all in the
   * first bucket are final. Each bucket is a doubly linked list whose head is stored after the jump points.
   */
  private readonly ringSize: number;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private queued = 0;

  constructor(grid: Grid, jumper: Jumper, { cells, firstJumps, jumps }: JumpGraph) {
    this.grid = grid;
    this.jumper = jumper;
    this.cells = cells;
    this.costs = new Float64Array(cells.length);
    this.ringSize = 2 ** Math.ceil(Math.log2(grid.width + grid.height + 2));
    this.next = new Int32Array(cells.length + this.ringSize).fill(NONE);
    this.previous = new Int32Array(cells.length);
    this.firstOrigins = new Int32Array(cells.length + 1);
    this.origins = new Int32Array(jumps.length);
    listOrigins(firstJumps, jumps, this.firstOrigins, this.origins);
  }

  /** Sets `costs` for the members of the target's region. */
  spread(target: number, members: Int32Array): void {
    this.seed(this.cells[target], members);
    for (let bucket = 0; this.queued > 0; bucket = (bucket + 1) & (this.ringSize - 1)) {
      const head = this.cells.length + bucket;
      for (let point = this.next[head]; point !== NONE; point = this.next[point]) this.settle(point);
      this.next[head] = NONE;
    }
  }

  /** Jumps pass the target by unless they must turn there, so the last jump of each path is looked for here. */
  private seed(target: number, members: Int32Array): void {
    const { x, y } = unpackCell(target);
    const [east, south, west, north] = [0, 2, 4, 6].map((step) => {
      let free = 0;
      while (!isBlocked(this.grid, x + (free + 1) * STEP_X[step], y + (free + 1) * STEP_Y[step])) free++;
      return free;
    });
    for (let index = 0; index < members.length; index++) {
      const point = members[index];
      const cell = this.cells[point];
      this.costs[point] = Number.POSITIVE_INFINITY;
      const dx = (cell & 0xffff) - x;
      const dy = (cell >> 16) - y;
      const straightSteps = Math.abs(dx) - Math.abs(dy);
      const fits = straightSteps <= (dx > 0 ? east : west) && -straightSteps <= (dy > 0 ? south : north);
      if (fits && this.jumper.isOneJump(cell, target)) this.lower(point, costBetween(cell, target));
    }
  }

  private settle(point: number): void {
    const { cells, costs, origins } = this;
    const cost = costs[point];
    const cell = cells[point];
    this.queued--;
    for (let index = this.firstOrigins[point], end = this.firstOrigins[point + 1]; index < end; index++) {
      const origin = origins[index];
      if (costs[origin] <= cost) continue;
      const originCost = cost + costBetween(cells[origin], cell);
      if (originCost < costs[origin]) this.lower(origin, originCost);
    }
  }

  private lower(point: number, cost: number): void {
    const { costs, next, previous } = this;
    if (costs[point] === Number.POSITIVE_INFINITY) this.queued++;
    else {
      next[previous[point]] = next[point];
      if (next[point] !== NONE) previous[next[point]] = previous[point];
    }
    costs[point] = cost;
    const head = costs.length + ((cost / STRAIGHT_COST) & (this.ringSize - 1));
    next[point] = next[head];
    previous[point] = head;
    if (next[head] !== NONE) previous[next[head]] = point;
    next[head] = point;
  }
}

function listOrigins(firstJumps: Int32Array, jumps: Int32Array, firstOrigins: Int32Array, origins: Int32Array): void {
  for (let index = 0; index < jumps.length; index++) firstOrigins[landingOf(jumps[index])]++;
  accumulate(firstOrigins);
  for (let index = 0, point = 0; index < jumps.length; index++) {
    while (index >= firstJumps[point + 1]) point++;
    origins[--firstOrigins[landingOf(jumps[index])]] = point;
  }
}
