import { type Board, cellsApart, columnsOf, type Solution } from "@surefoot/puzzles";
import { type Estimate, type SearchState, type SearchTrace, traceSearch } from "@surefoot/puzzles/solvers";

/** Enough for any dealt eight-puzzle under either estimate, and little enough to trace between two frames. */
export const STATE_BUDGET = 20_000;
export const ESTIMATES: readonly Estimate[] = ["misplaced", "manhattan"];

/** The search just after it has taken one state and opened that state's neighbours. */
export interface Moment {
  current: number;
  children: SearchState[];
  /** The states opened so far are the first so many. */
  openedCount: number;
  /** Those not yet taken, in the order in which A* would take them. */
  queue: SearchState[];
}

/** One search by A*, kept so that any moment of it can be looked at. */
export class Study {
  readonly goal: Board;
  readonly estimate: Estimate;
  readonly states: SearchState[];
  readonly solution: Solution;
  /** The number of states taken. */
  readonly length: number;
  private readonly closed: SearchTrace["closed"];
  /** By state: the turn in which it is taken, and the state that replaces it with a shorter way to the same board. */
  private readonly turns: number[];
  private readonly replacements: number[];

  constructor(start: Board, goal: Board, estimate: Estimate) {
    const { states, closed, solution } = traceSearch(start, goal, { estimate, nodeBudget: STATE_BUDGET });
    this.goal = goal;
    this.estimate = estimate;
    this.states = states;
    this.solution = solution;
    this.closed = closed;
    this.length = closed.length;
    this.turns = states.map(() => Infinity);
    this.replacements = states.map(() => Infinity);
    for (const [turn, index] of closed.entries()) this.turns[index] = turn;
    const latest = new Map<string, number>();
    for (const [index, { board }] of states.entries()) {
      const earlier = latest.get(String(board));
      if (earlier !== undefined) this.replacements[earlier] = index;
      latest.set(String(board), index);
    }
  }

  isTaken(index: number, turn: number): boolean {
    return this.turns[index] <= turn;
  }

  currentAt(turn: number): number {
    return this.closed[turn];
  }

  /** Turns count from 0. */
  momentAt(turn: number): Moment {
    const opened = this.states.filter(({ parent }) => parent < 0 || this.isTaken(parent, turn));
    const current = this.currentAt(turn);
    const queue = opened
      .filter((_, index) => !this.isTaken(index, turn) && this.replacements[index] >= opened.length)
      .reverse()
      .sort((a, b) => a.f - b.f);
    return { current, children: opened.filter(({ parent }) => parent === current), openedCount: opened.length, queue };
  }

  /** What one tile adds to h. */
  costOf(board: Board, tile: number): number {
    const distance = cellsApart(board.indexOf(tile), this.goal.indexOf(tile), columnsOf(board));
    return this.estimate === "misplaced" ? Math.min(1, distance) : distance;
  }
}
