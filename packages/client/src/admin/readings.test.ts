import { READINGS_KEPT_MS } from "@surefoot/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { latest, mergeOverviews, roundUp } from "./readings.ts";

const node = (name, ...times) => ({ name, readings: times.map((atMs) => ({ atMs, players: atMs, tickMs: atMs })) });

test("readings that overlap are kept once, and old ones and those of a process that has gone are dropped", () => {
  const earlier = { nodes: [node("a", 1, 2, 3, 4), node("b", 1), node("c", 3)] };
  const later = { nowMs: READINGS_KEPT_MS + 1, nodes: [node("a", 4, 5), node("c")] };
  const merged = mergeOverviews(earlier, later);
  expect(merged.nodes).toEqual([node("a", 2, 3, 4, 5), node("c", 3)]);
  expect([latest(merged, "players"), latest(merged, "tickMs")]).toEqual([8, 5]);
});

test("an axis ends on a round number, no lower than its highest value and not far above", async () => {
  await fc.assert(
    fc.asyncProperty(fc.double({ min: 1, max: 1e9, noNaN: true }), async (most) => {
      expect(String(roundUp(most))).toMatch(/^[125]0*$/);
      expect(roundUp(most) / most).toSatisfy((ratio) => ratio >= 1 && ratio <= 2.5);
    }),
    { seed: 1 },
  );
});
