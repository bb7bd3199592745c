import { expect, test } from "vitest";
import { Requests } from "./requests.ts";
import { emptyTally } from "./tally.ts";

function setUp() {
  const tally = emptyTally();
  return { tally, requests: new Requests({ tally }) };
}

test("requests sent during a stall each wait until the one answer that ends it", () => {
  const { tally, requests } = setUp();
  const [, , third] = [0, 2000, 4000, 6000].map((dueMs) => requests.open(dueMs));
  requests.answer(third, "ok", 6050);
  expect(tally.latenciesMs).toEqual([6050, 4050, 2050]);
  expect(tally.counts.superseded).toBe(2);
  expect(requests.waiting).toBe(1);
});

test("an old answer that is still in the state answers nothing, and the request then fails", () => {
  const { tally, requests } = setUp();
  const first = requests.open(0);
  requests.answer(first, "ok", 10);
  requests.open(100);
  requests.answer(first, "ok", 110);
  requests.giveUp();
  expect(tally).toMatchObject({ latenciesMs: [10], outcomes: { ok: 1 }, counts: { unanswered: 1 } });
});

test("sequence numbers wrap", () => {
  const { tally, requests } = setUp();
  for (let turn = 0; turn < 0xfffe; turn++) requests.answer(requests.open(0), "ok", 0);
  expect([requests.open(1), requests.open(2)]).toEqual([0xffff, 0]);
  requests.answer(0, "ok", 10);
  expect(tally.latenciesMs.slice(-2)).toEqual([9, 8]);
});
