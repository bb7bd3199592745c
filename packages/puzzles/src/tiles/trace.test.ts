import { expect, test } from "vitest";
import { applyStep, orderedGoal, parseTiles } from "../index.ts";
import { traceSearch } from "../solvers.ts";
import { replayedLength, tileDistances } from "../testing/reference.ts";

/** The worked example of Nilsson's textbook. */
const start = parseTiles("283164705");
const goal = parseTiles("123804765");

test.each([
  ["misplaced", 4],
  ["manhattan", 5],
] as const)("with the %s estimate every state follows from its parent", (estimate, h) => {
  const { solution, states, closed } = traceSearch(start, goal, { estimate, nodeBudget: 100 });
  expect(replayedLength({ kind: "tiles", start, goal }, solution)).toBe(5);
  expect(states[0]).toEqual({ board: start, g: 0, h, f: h, parent: -1 });
  for (const state of states.slice(1)) {
    const parent = states[state.parent];
    expect(closed).toContain(state.parent);
    expect(state).toMatchObject({ board: applyStep(parent.board, state.step!), g: parent.g + 1, f: state.g + state.h });
  }
  expect(states[closed.at(-1)!].board).toEqual(goal);
});

test.each([3, 4])(
  "on %i columns both estimates are exact, close in order of f, and Manhattan opens fewer",
  (columns) => {
    const goal = orderedGoal(columns);
    const opened = { misplaced: 0, manhattan: 0 };
    for (const [key, depth] of [...tileDistances(goal, 13)].filter((_, index) => index % 101 === 0)) {
      for (const estimate of ["misplaced", "manhattan"] as const) {
        const { solution, states, closed } = traceSearch(parseTiles(key), goal, { estimate, nodeBudget: 1e5 });
        expect(solution).toMatchObject({ length: depth });
        const scores = closed.map((index) => states[index].f);
        expect(scores).toEqual(scores.toSorted((a, b) => a - b));
        opened[estimate] += states.length;
      }
    }
    expect(opened.manhattan).toBeLessThan(opened.misplaced);
  },
);

test("a spent budget, a depth limit and an impossible board are different answers", () => {
  const options = { estimate: "misplaced", nodeBudget: 200 } as const;
  const spent = traceSearch(parseTiles("867254301"), orderedGoal(3), options);
  expect(spent.solution.outcome).toBe("timed-out");
  expect(spent.states.length).toBeGreaterThan(190);
  expect(spent.states.length).toBeLessThanOrEqual(200);
  expect(traceSearch(start, goal, { ...options, maxDepth: 4 }).solution.outcome).toBe("beyond-limit");
  expect(traceSearch(start, orderedGoal(3), options)).toEqual({
    solution: { outcome: "impossible" },
    states: [],
    closed: [],
  });
});
