import { join } from "node:path";
import { createGrid } from "@surefoot/nav";
import { createMotion, NO_PROGRESS } from "@surefoot/world";
import { expect, test } from "vitest";
import { ReadingRoom } from "./testing/files/reading-room.ts";
import {
  assertCivil,
  assertLegalMotion,
  assertLegalProgress,
  assertNoErrorIn,
  assertSameState,
} from "./testing/oracles.ts";

test("each way in which a reader can go wrong is a fault, and a worded refusal is none", async () => {
  const room = new ReadingRoom(join(import.meta.dirname, "testing/files/faulty-readers.ts"));
  expect(await room.read("refuses", "")).toEqual({ refused: "a.map, line 1: the file is empty" });
  for (const [reader, sign, deadlineMs] of [
    ["throws", "TypeError"],
    ["hides a slip", "a slip is passed on"],
    ["accepts what breaks later", "too late"],
    ["pollutes", "gained a field"],
    ["exits", "the process ended"],
    ["hangs", "no answer", 100],
  ]) {
    expect((await room.read(reader, "", deadlineMs)).fault).toContain(sign);
  }
});

test.for([
  ["in an obstacle", 3, 5],
  ["off the map", 9, 5],
  ["not finite", NaN, 5],
  ["too fast", 2, 8.1],
])("a hero's motion that is %s is illegal", ([fault, toX, speed]) => {
  const grid = createGrid(4, 1, (x) => x === 3);
  const judge = (x, speed) => {
    const points = [0, x].map((x) => ({ x, y: 0 }));
    assertLegalMotion("hero", createMotion({ startMs: 0, points, speed }), 0, grid, 1);
  };
  judge(2, 8);
  expect(() => judge(toX, speed)).toThrow(fault);
});

test.for([{ bag: { coin: -1 } }, { bag: { herb: 0.5 } }, { bag: { toString: 1 } }, { experience: NaN }])(
  "the progress %o is illegal",
  (wrong) => expect(() => assertLegalProgress({ ...NO_PROGRESS, ...wrong })).toThrow("a hero"),
);

test("an error in the log, a crash, a 500 and a state that differs are faults", () => {
  assertNoErrorIn('{"level":40}\n');
  expect(() => assertNoErrorIn('{"level":50}\n')).toThrow("logged");
  expect(() => assertNoErrorIn("TypeError: no\n")).toThrow("logged");
  expect(() => assertCivil({ status: 500, body: '{"error":"internal"}' })).toThrow("500");
  expect(() => assertSameState({ 1: { wounds: 1 } }, { 1: { wounds: 2 } })).toThrow("not the server's");
});
