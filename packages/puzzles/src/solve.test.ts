import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyStep, CLASSIC_LAYOUTS, isSolvable, legalSteps, orderedGoal, parseTiles, shuffleTiles } from "./index.ts";
import { solve } from "./solvers.ts";
import { huarongMinimum, replayedLength, seededRandom, tileDistances } from "./testing/reference.ts";

const tiles = (start, goal = orderedGoal(Math.sqrt(start.length))) => ({ kind: "tiles", start, goal }) as const;
const huarong = (start) => ({ kind: "huarong", start }) as const;
const lengthOf = (puzzle, options?) => replayedLength(puzzle, solve(puzzle, options), options?.metric);
const layout = (id) => CLASSIC_LAYOUTS.find((layout) => layout.id === id)!.board;

/** Needs 80 moves, the most there is, and far more searching than any test allows. */
const HARDEST_FIFTEEN = tiles(parseTiles("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"));

describe("the eight-puzzle", () => {
  test.each(["123456780", "581307246", "274653108"])("matches a breadth-first search from the goal %s", (text) => {
    const goal = parseTiles(text);
    const sample = [...tileDistances(goal)].filter(([, depth], index) => index % 97 === 0 || depth >= 30);
    for (const [key, depth] of sample) expect(lengthOf(tiles(parseTiles(key), goal))).toBe(depth);
  });

  test("is impossible exactly when two tiles of a solvable board are swapped", async () => {
    const anyGoal = fc.shuffledSubarray([...orderedGoal(3)], { minLength: 9 });
    await fc.assert(
      fc.property(anyGoal, fc.nat(), (goal, seed) => {
        const start = shuffleTiles(goal, seededRandom(seed));
        expect(lengthOf(tiles(start, goal))).toBeGreaterThan(0);
        const swapped = start.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
        expect(solve(tiles(swapped, goal))).toEqual({ outcome: "impossible" });
      }),
      { seed: 1 },
    );
  });
});

describe("the fifteen-puzzle", () => {
  const random = seededRandom(2);
  const goals = Array.from({ length: 16 }, (_, blank) =>
    shuffleTiles(orderedGoal(4), random)
      .filter((tile) => tile !== 0)
      .toSpliced(blank, 0, 0),
  );

  test("matches a breadth-first search wherever the goal has its blank, with tables of every size", () => {
    const cases = goals.flatMap((goal) =>
      [...tileDistances(goal, 11)]
        .filter((_, index) => index % 199 === 0)
        .map(([key, depth]) => ({ puzzle: tiles(parseTiles(key), goal), depth })),
    );
    const farPuzzles = goals.map((goal) => {
      let start = goal;
      for (let count = 0; count < 250; count++) {
        const steps = legalSteps(start);
        start = applyStep(start, steps[Math.floor(random() * steps.length)])!;
      }
      return tiles(start, goal);
    });
    const farLengths = farPuzzles.map((puzzle) => lengthOf(puzzle));
    // A poll stands for 16,384 states, and enough of them move the thread on to its next tables.
    for (const polls of [0, 200, 900]) {
      let polled = 0;
      expect(solve(HARDEST_FIFTEEN, { isCancelled: () => ++polled > polls })).toEqual({ outcome: "timed-out" });
      for (const { puzzle, depth } of cases) expect(lengthOf(puzzle)).toBe(depth);
      expect(farPuzzles.map((puzzle) => lengthOf(puzzle))).toEqual(farLengths);
    }
  });

  test("says that Sam Loyd's board is impossible without any time to search", () => {
    const start = parseTiles("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
    expect(isSolvable(start, orderedGoal(4))).toBe(false);
    expect(solve(tiles(start), { timeLimitMs: 0 })).toEqual({ outcome: "impossible" });
  });

  test("gives no answer rather than a longer one when time runs out", () => {
    expect(solve(HARDEST_FIFTEEN, { timeLimitMs: 30 })).toEqual({ outcome: "timed-out" });
  });
});

describe("Huarong Dao", () => {
  test("横刀立马 takes 81 moves or 116 steps", () => {
    expect(lengthOf(huarong(CLASSIC_LAYOUTS[0].board))).toBe(81);
    expect(lengthOf(huarong(CLASSIC_LAYOUTS[0].board), { metric: "steps" })).toBe(116);
  });

  test("random layouts match a breadth-first search in both metrics", () => {
    const random = seededRandom(3);
    const place = (board, piece) => {
      const offsets = piece === 1 ? [0, 1, 4, 5] : piece > 6 ? [0] : random() < 0.5 ? [0, 1] : [0, 4];
      const cell = Math.floor(random() * 20);
      const fits = offsets.every((offset) => board[cell + offset] === 0) && (cell % 4 < 3 || !offsets.includes(1));
      if (fits) for (const offset of offsets) board[cell + offset] = piece;
      return fits;
    };
    const minima: number[] = [];
    while (minima.length < 40) {
      const board = new Array(20).fill(0);
      const pieces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
      if (!pieces.every((piece) => Array.from({ length: 50 }).some(() => place(board, piece)))) continue;
      for (const metric of ["moves", "steps"]) {
        minima.push(huarongMinimum(board, metric));
        expect(lengthOf(huarong(board), { metric })).toBe(minima.at(-1));
      }
    }
    expect(minima).toContain(-1);
    expect(Math.max(...minima)).toBeGreaterThan(50);
  });

  test("the easy layouts are the shortest, and only one layout is impossible", () => {
    const solved = CLASSIC_LAYOUTS.map((layout) => ({ ...layout, moves: lengthOf(huarong(layout.board)) }));
    expect(solved.filter(({ moves }) => moves < 0).map(({ id }) => id)).toEqual(["no-way-out"]);
    expect(solved.filter(({ easy }) => easy)).toEqual(solved.filter(({ moves }) => moves > 0 && moves <= 32));
  });

  test("an impossible layout is impossible under a depth limit too", () => {
    expect(solve(huarong(layout("no-way-out")), { maxDepth: 1 })).toEqual({ outcome: "impossible" });
  });
});

describe.each([
  ["an eight-puzzle", tiles(parseTiles("867254301")), 31],
  ["a fifteen-puzzle", tiles(parseTiles("1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15")), 3],
  ["a Huarong layout", huarong(layout("with-full-escort")), 22],
])("%s", (_, puzzle, length) => {
  test("is solved at its own depth and beyond the limit just below it", () => {
    expect(lengthOf(puzzle, { maxDepth: length })).toBe(length);
    expect(solve(puzzle, { maxDepth: length - 1 })).toEqual({ outcome: "beyond-limit" });
  });

  test("can be cancelled", () => {
    expect(solve(puzzle, { isCancelled: () => true })).toEqual({ outcome: "timed-out" });
  });
});
