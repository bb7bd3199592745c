import { type Board, columnsOf, type Step } from "../board.ts";
import type { Solution } from "../puzzle.ts";
import { NEIGHBOURS } from "./neighbours.ts";

export interface SearchState {
  board: Board;
  /** Steps from the start. */
  g: number;
  /** The estimate of the steps that remain. */
  h: number;
  f: number;
  /** The index of the state that this was opened from, and the step taken; -1 and none for the start. */
  parent: number;
  step: Step | undefined;
}

export interface SearchTrace {
  solution: Solution;
  /** In the order opened. A board appears again if a shorter way to it turned up. */
  states: SearchState[];
  /** Indices into `states`, in the order expanded. */
  closed: number[];
}

/** The board's place among all permutations, which a number holds exactly even for sixteen cells. */
function rankOf(board: Board): number {
  let rank = 0;
  let unused = 0xffff;
  for (let cell = 0; cell < board.length; cell++) {
    let smaller = unused & ((1 << board[cell]) - 1);
    smaller -= (smaller >> 1) & 0x5555;
    smaller = (smaller & 0x3333) + ((smaller >> 2) & 0x3333);
    smaller = (smaller + (smaller >> 4)) & 0x0f0f;
    rank = rank * (board.length - cell) + ((smaller + (smaller >> 8)) & 31);
    unused ^= 1 << board[cell];
  }
  return rank;
}

function solutionEndingAt(last: SearchState, states: SearchState[]): Solution {
  const steps: Step[] = [];
  for (let state = last; state.step; state = states[state.parent]) steps.push(state.step);
  return { outcome: "solved", length: steps.length, steps: steps.reverse() };
}

/**
 * A* on a solvable board. `estimate` must never overestimate and be zero only at the goal; it need not be consistent,
 * because a state is opened again when a shorter way to it is found. Of equal f, the newest state goes first.
 */
export function aStar(
  start: Board,
  estimate: (board: Board) => number,
  maxDepth: number,
  nodeBudget: number,
): SearchTrace {
  const neighbours = NEIGHBOURS[columnsOf(start)];
  const states: SearchState[] = [];
  const closed: number[] = [];
  const isSuperseded: boolean[] = [];
  const indexByRank = new Map<number, number>();
  const openByF: number[][] = [];
  let lowestF = 0;

  const open = (board: Board, g: number, parent: number, step: Step | undefined): void => {
    const rank = rankOf(board);
    const known = indexByRank.get(rank);
    if (known !== undefined) {
      if (states[known].g <= g) return;
      isSuperseded[known] = true;
    }
    const h = estimate(board);
    const f = g + h;
    indexByRank.set(rank, states.length);
    while (openByF.length <= f) openByF.push([]);
    openByF[f].push(states.length);
    states.push({ board, g, h, f, parent, step });
    isSuperseded.push(false);
    lowestF = Math.min(lowestF, f);
  };

  open(start, 0, -1, undefined);
  while (lowestF <= maxDepth) {
    const index = openByF[lowestF].pop();
    if (index === undefined) lowestF++;
    if (index === undefined || isSuperseded[index]) continue;
    const state = states[index];
    const blank = state.board.indexOf(0);
    if (state.h > 0 && states.length + neighbours[blank].length > nodeBudget) {
      return { solution: { outcome: "timed-out" }, states, closed };
    }
    closed.push(index);
    if (state.h === 0) return { solution: solutionEndingAt(state, states), states, closed };
    for (const { cell, direction } of neighbours[blank]) {
      const piece = state.board[cell];
      if (piece === state.step?.piece) continue;
      const board = state.board.slice();
      board[blank] = piece;
      board[cell] = 0;
      open(board, state.g + 1, index, { piece, direction });
    }
  }
  return { solution: { outcome: "beyond-limit" }, states, closed };
}
