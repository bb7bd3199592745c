import { orderedGoal } from "@surefoot/puzzles";
import { expect, test } from "vitest";
import { Run } from "./run.ts";
import { contestOf, earnsCredit, whyUnranked } from "./table.ts";

const puzzle = { kind: "tiles", start: [1, 2, 3, 4, 5, 6, 7, 0, 8], goal: orderedGoal(3) };
const hero = { heroId: "a", name: "Mei", botRun: undefined };
const tableWith = (isGate) => ({ game: "tiles", place: { roomId: "room", mapId: "yard", name: "lock", isGate } });

test("the clock runs from the deal to the win, through a restart", () => {
  let nowMs = 1000;
  const run = new Run({ source: "easy", puzzle }, () => nowMs);
  run.play([{ piece: 7, direction: "right" }]);
  nowMs = 3000;
  run.undo(true);
  nowMs = 4500;
  run.play([{ piece: 8, direction: "left" }]);
  nowMs = 9000;
  expect(run.score).toEqual({ moves: 1, steps: 1, elapsedMs: 3500 });
});

test.each([
  ["easy", [], undefined, true, true],
  ["eight", [], undefined, true, false],
  ["own", [], "own-board", false, false],
  ["easy", ["hint"], "hint", true, true],
  ["easy", ["solver", "hint"], "solver", false, false],
])("a win on the %s board with help %j: unranked for %s; at a table %s; at a gate %s", (source, aids, ...expected) => {
  const run = new Run({ source, puzzle });
  for (const aid of aids) run.receive(aid);
  expect([whyUnranked(run, { hero }), earnsCredit(tableWith(false), run), earnsCredit(tableWith(true), run)]).toEqual(
    expected,
  );
});

test("bots and guests are unranked, and a gate's contest is its own", () => {
  const run = new Run({ source: "easy", puzzle });
  expect(whyUnranked(run, { hero: { ...hero, botRun: "load" } })).toBe("guest");
  expect(whyUnranked(run, {})).toBe("guest");
  expect(contestOf(tableWith(false), run.deal)).toBe(contestOf({ game: "tiles" }, run.deal));
  expect(contestOf(tableWith(true), run.deal)).not.toBe(contestOf({ game: "tiles" }, run.deal));
});
