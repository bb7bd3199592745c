import { expect, test } from "vitest";
import { CLASSIC_LAYOUTS, orderedGoal, parseTiles, shuffleTiles } from "./index.ts";
import { nearlySolved, shuffleExactly, solve } from "./solvers.ts";
import { huarongMinimum, seededRandom, tileDistances } from "./testing/reference.ts";

test("an exact shuffle is that many moves from the goal, up to the furthest there is", () => {
  const goal = parseTiles("123804765");
  const distances = tileDistances(goal);
  for (const moves of [0, 1, 2, 8, 15, 24, 30]) {
    expect(distances.get(shuffleExactly(goal, moves, seededRandom(moves)).join())).toBe(moves);
  }
  expect(() => shuffleExactly(goal, 31, Math.random)).toThrow("from 0 to 30");
});

test("fifteen-puzzles can be shuffled exactly too", () => {
  const goal = orderedGoal(4);
  const start = shuffleExactly(goal, 30, seededRandom(1));
  expect(solve({ kind: "tiles", start, goal })).toMatchObject({ length: 30 });
});

test("a shuffle follows its seed, and puts the blank everywhere about equally often", () => {
  const goal = orderedGoal(3);
  expect(shuffleTiles(goal, seededRandom(5))).toEqual(shuffleTiles(goal, seededRandom(5)));
  const random = seededRandom(6);
  const blanks = Array.from({ length: 9000 }, () => shuffleTiles(goal, random).indexOf(0));
  for (const cell of goal) expect(Math.abs(blanks.filter((blank) => blank === cell).length - 1000)).toBeLessThan(120);
});

test("a nearly solved layout has just the moves asked for left", () => {
  const puzzle = { kind: "huarong", start: CLASSIC_LAYOUTS[0].board } as const;
  expect(huarongMinimum(nearlySolved(puzzle, 9), "moves")).toBe(9);
  expect(nearlySolved(puzzle, 500)).toEqual(puzzle.start);
});
