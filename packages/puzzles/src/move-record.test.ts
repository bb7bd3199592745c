import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyStep,
  CLASSIC_LAYOUTS,
  faultOf,
  legalSteps,
  MoveRecord,
  orderedGoal,
  parseTiles,
  piecesOf,
  pushTiles,
  slideOnto,
  slidesOf,
} from "./index.ts";

const opening = { kind: "huarong", start: CLASSIC_LAYOUTS[0].board } as const;
const step = (piece, direction) => ({ piece, direction });

test("the classic opening has Guan Yu lying under Cao Cao, and only soldiers can move", () => {
  expect(piecesOf(opening.start)).toContainEqual({ piece: 1, x: 1, y: 0, width: 2, height: 2 });
  expect(piecesOf(opening.start)).toContainEqual({ piece: 2, x: 1, y: 2, width: 2, height: 1 });
  expect(legalSteps(opening.start)).toEqual([step(7, "down"), step(8, "down"), step(9, "right"), step(10, "left")]);
});

test("the classic layouts are sound and have distinct ids", () => {
  expect(CLASSIC_LAYOUTS.filter(({ board }) => faultOf({ kind: "huarong", start: board }))).toEqual([]);
  expect(new Set(CLASSIC_LAYOUTS.map(({ id }) => id)).size).toBe(40);
});

test("a piece slides round a corner, and a click on a free cell finds the way", () => {
  const corner = [step(7, "down"), step(7, "right")];
  expect(slidesOf(opening.start, 7)).toMatchObject([
    { x: 1, y: 4 },
    { x: 2, y: 4, steps: corner },
  ]);
  expect(slideOnto(opening.start, 7, 18)).toEqual(corner);
  expect(slideOnto(opening.start, 2, 18)).toBeUndefined();
  expect(slideOnto(opening.start, 7, 13)).toBeUndefined();
});

test("a tile pushes the run between it and the blank", () => {
  expect(pushTiles(orderedGoal(4), 8)).toEqual([step(12, "down"), step(8, "down")]);
  expect(pushTiles(orderedGoal(4), 11)).toEqual([]);
});

test.each([step(0, "up"), step(99, "up"), step(4, "left"), step(1, "up"), step(6, "sideways")])(
  "%o is refused",
  (forged) => {
    expect(applyStep(parseTiles("120453786"), forged)).toBeUndefined();
  },
);

test("steps of one piece make one move, and are undone together", () => {
  const record = new MoveRecord(opening);
  expect(record.play([step(7, "down")]) && record.play([step(7, "right"), step(9, "right")])).toBe(true);
  expect(record.moves.map((move) => move.length)).toEqual([2, 1]);
  record.undo();
  expect(record.undo()).toEqual([step(7, "left"), step(7, "up")]);
  expect(record.undo()).toEqual([]);
  expect(record.board).toEqual(opening.start);
});

test("a sequence with an illegal step, or one that goes on after the win, changes nothing", () => {
  const record = new MoveRecord({ kind: "tiles", start: parseTiles("123456078"), goal: orderedGoal(3) });
  expect(record.play([step(7, "left"), step(1, "down")])).toBe(false);
  expect(record.play([step(7, "left"), step(8, "left"), step(6, "down")])).toBe(false);
  expect(record.steps).toEqual([]);
  expect(record.play([step(7, "left"), step(8, "left")]) && record.isSolved).toBe(true);
});

test("any game keeps its pieces whole, replays, and undoes back to its start", async () => {
  const puzzles = [opening, { kind: "tiles", start: parseTiles("867254301"), goal: orderedGoal(3) } as const];
  await fc.assert(
    fc.property(fc.constantFrom(...puzzles), fc.array(fc.nat(), { maxLength: 30, size: "max" }), (puzzle, choices) => {
      const record = new MoveRecord(puzzle);
      const boards = [puzzle.start];
      for (const choice of choices) {
        const steps = legalSteps(record.board);
        expect(record.play([steps[choice % steps.length]])).toBe(true);
        expect(faultOf({ ...puzzle, start: record.board })).toBeUndefined();
        boards.push(record.board);
      }
      expect(boards.map((_, count) => record.boardAfter(count))).toEqual(boards);
      let board = record.board;
      while (record.steps.length > 0) for (const back of record.undo()) board = applyStep(board, back)!;
      expect(board).toEqual(puzzle.start);
    }),
    { seed: 4 },
  );
});
