import { orderedGoal } from "@surefoot/puzzles";
import { expect, test } from "vitest";
import { ESTIMATES, Study } from "./study.ts";

const start = [4, 2, 3, 7, 1, 6, 0, 8, 5];

test.each(ESTIMATES)(
  "under %s, the state shown as next in line is taken next, and the tiles' badges add up to h",
  (estimate) => {
    const study = new Study(start, orderedGoal(3), estimate);
    expect(study.length).toBeGreaterThan(20);
    for (let turn = 0; turn < study.length - 1; turn++) {
      const { current, queue } = study.momentAt(turn);
      const { board, h } = study.states[current];
      expect(queue[0]).toBe(study.states[study.currentAt(turn + 1)]);
      expect(board.filter(Boolean).reduce((sum, tile) => sum + study.costOf(board, tile), 0)).toBe(h);
    }
  },
);
