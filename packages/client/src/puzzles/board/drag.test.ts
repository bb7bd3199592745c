import { CLASSIC_LAYOUTS, MoveRecord, orderedGoal } from "@surefoot/puzzles";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Drag } from "./drag.ts";

const opening = CLASSIC_LAYOUTS[0].board;
const cornerSoldier = opening[16];

function dragged(board, piece, ...pulls) {
  const drag = new Drag(board, piece);
  for (const [x, y] of pulls) drag.follow({ x, y });
  return drag.release().map((step) => `${step.piece} ${step.direction}`);
}

test("a piece follows the finger round a corner, and no further than there is room", () => {
  const soldier = opening[13];
  expect(dragged(opening, soldier, [0, 1], [5, 3])).toEqual([`${soldier} down`, `${soldier} right`]);
});

test("a piece that is brought back has not moved, and a flick is one step", () => {
  expect(dragged(opening, cornerSoldier, [2, 0], [0.3, 0])).toEqual([]);
  expect(dragged(opening, cornerSoldier, [0.3, 0])).toEqual([`${cornerSoldier} right`]);
  expect(dragged(opening, cornerSoldier, [0, -1])).toEqual([]);
});

test("a tile pushes the tiles between it and the gap", () => {
  expect(dragged(orderedGoal(3), 7, [3, 0])).toEqual(["8 right", "7 right"]);
});

test("whatever a finger does, what is played is legal and is what was shown", async () => {
  const coordinate = fc.double({ min: -4, max: 4, noNaN: true });
  const pulls = fc.array(fc.record({ x: coordinate, y: coordinate }));
  const property = fc.property(
    fc.constantFrom(...CLASSIC_LAYOUTS),
    fc.integer({ min: 2, max: 10 }),
    pulls,
    ({ board }, piece, way) => {
      const drag = new Drag(board, piece);
      const record = new MoveRecord({ kind: "huarong", start: board });
      for (const pull of way) drag.follow(pull);
      expect(record.play(drag.release())).toBe(true);
      expect(record.board).toEqual(drag.board);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
