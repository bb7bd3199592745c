import { OpenList } from "../search/open-list.ts";
import { HEADING_BITS, HEADING_MASK, onwardHeadings } from "./headings.ts";
import { type JumpGraph, jumpCost } from "./jump-graph.ts";

export const MAX_LANDMARKS = 32;
const MIN_LANDMARKS = 4;
/** Each landmark costs one pass over the graph. This many jump points in all keeps a dense map quick to prepare. */
const LANDMARK_BUDGET = 700_000;
/** Longer distances are stored as this. Capped distances still give estimates that are consistent. */
const FARTHEST = 2 ** 31 - 1;

export function landmarkCountFor(jumpPoints: number): number {
  return Math.max(MIN_LANDMARKS, Math.min(MAX_LANDMARKS, Math.floor(LANDMARK_BUDGET / jumpPoints)));
}

/**
 * Fills `distances` with a row per jump point: its distance from each of `count` landmarks. Every region has its own
 * landmarks, each as far as possible from the ones before it.
 */
export function measureLandmarks(graph: JumpGraph, count: number, distances: Int32Array): void {
  const flood = new Flood(graph);
  const toNearestLandmark = new Float64Array(graph.cells.length).fill(-1);
  for (let seed = 0; seed < graph.cells.length; seed++) {
    if (toNearestLandmark[seed] >= 0) continue;
    let size = flood.spreadFrom(seed);
    let landmark = flood.order[size - 1];
    for (let column = 0; column < count; column++) {
      size = flood.spreadFrom(landmark);
      let farthest = -1;
      for (let index = 0; index < size; index++) {
        const point = flood.order[index];
        const cost = flood.costs[point];
        distances[point * count + column] = Math.min(cost, FARTHEST);
        if (column === 0 || cost < toNearestLandmark[point]) toNearestLandmark[point] = cost;
        if (toNearestLandmark[point] > farthest) {
          farthest = toNearestLandmark[point];
          landmark = point;
        }
      }
    }
  }
}

class Flood {
  readonly costs: Float64Array;
  readonly order: Int32Array;
  private readonly onward: Uint16Array;
  private readonly graph: JumpGraph;
  private readonly open = new OpenList();
  private size = 0;

  constructor(graph: JumpGraph) {
    this.graph = graph;
    this.costs = new Float64Array(graph.cells.length).fill(Number.POSITIVE_INFINITY);
    this.order = new Int32Array(graph.cells.length);
    this.onward = new Uint16Array(graph.cells.length);
  }

  spreadFrom(source: number): number {
    const { costs, order, open, onward } = this;
    const { cells, diagonals, firstJumps, jumps } = this.graph;
    for (let index = 0; index < this.size; index++) costs[order[index]] = Number.POSITIVE_INFINITY;
    let size = 0;
    costs[source] = 0;
    onward[source] = 0xffff;
    open.push(source, 0);
    while (open.size > 0) {
      const cost = open.leastKey;
      const point = open.pop();
      if (cost > costs[point]) continue;
      order[size++] = point;
      for (let index = firstJumps[point]; index < firstJumps[point + 1]; index++) {
        const heading = jumps[index] & HEADING_MASK;
        if ((onward[point] & (1 << heading)) === 0) continue;
        const next = jumps[index] >> HEADING_BITS;
        const nextCost = cost + jumpCost(cells[point], cells[next]);
        if (nextCost >= costs[next]) continue;
        costs[next] = nextCost;
        onward[next] = onwardHeadings(diagonals[next], heading);
        open.push(next, nextCost);
      }
    }
    this.size = size;
    return size;
  }
}
