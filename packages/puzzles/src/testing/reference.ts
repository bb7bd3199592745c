import { expect } from "vitest";
import { groupMoves, MoveRecord } from "../index.ts";

/** Plain searches over strings that share no code with the solvers or the rules. */

/** The distance from a goal of every board, as comma-joined numbers, up to a depth. */
export function tileDistances(goal: readonly number[], maxDepth = Infinity): Map<string, number> {
  const side = Math.sqrt(goal.length);
  const distances = new Map([[goal.join(), 0]]);
  for (const [key, depth] of distances) {
    if (depth === maxDepth) break;
    const tiles = key.split(",");
    const blank = tiles.indexOf("0");
    for (const cell of [
      blank - side,
      blank + side,
      blank % side ? blank - 1 : -1,
      (blank + 1) % side ? blank + 1 : -1,
    ]) {
      if (tiles[cell] === undefined) continue;
      const next = tiles.with(blank, tiles[cell]).with(cell, "0").join();
      if (!distances.has(next)) distances.set(next, depth + 1);
    }
  }
  return distances;
}

/** The fewest moves or steps, or -1. */
export function huarongMinimum(start: readonly number[], metric: string): number {
  const shapes = start.map((_, id) =>
    id < 2 ? "_C"[id] : id > 6 ? "s" : start[start.indexOf(id) + 1] === id ? "h" : "v",
  );
  const keyOf = (board) => board.map((id) => shapes[id]).join("");
  const seen = new Set([keyOf(start)]);
  const queue = [{ board: start, depth: 0 }];
  for (const { board, depth } of queue) {
    if ([13, 14, 17, 18].every((cell) => board[cell] === 1)) return depth;
    for (let id = 1; id <= 10; id++) {
      const reached = new Map([[board.indexOf(id), board]]);
      for (const from of reached.values()) {
        for (const offset of [-4, 4, -1, 1]) {
          const isStuck = from.some((held, cell) => {
            if (held !== id) return false;
            const wraps = Math.abs(offset) === 1 && (cell + offset) >> 2 !== cell >> 2;
            return wraps || (from[cell + offset] !== 0 && from[cell + offset] !== id);
          });
          if (isStuck) continue;
          const next = from.map((held, cell) => (from[cell - offset] === id ? id : held === id ? 0 : held));
          if (!reached.has(next.indexOf(id))) reached.set(next.indexOf(id), next);
          if (seen.size < seen.add(keyOf(next)).size) queue.push({ board: next, depth: depth + 1 });
        }
        if (metric === "steps") break;
      }
    }
  }
  return -1;
}

/** A solution's length as the rules count it when it is played, or -1 for an impossible puzzle. */
export function replayedLength(puzzle, solution, metric = "moves"): number {
  if (solution.outcome === "impossible") return -1;
  const record = new MoveRecord(puzzle);
  expect(solution.outcome === "solved" && record.play(solution.steps) && record.isSolved).toBe(true);
  expect(metric === "steps" ? solution.steps : groupMoves(puzzle, solution.steps)).toHaveLength(solution.length);
  return solution.length;
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
