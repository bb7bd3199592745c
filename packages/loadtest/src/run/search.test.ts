import * as fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../report/verdict.ts";
import { sampleReport } from "../testing/sample-report.ts";
import { searchCapacity } from "./search.ts";

const serverFor = (capacity) => async (players) =>
  judge(sampleReport({ joined: players, errors: Number(players > capacity) }), { failures: 0 });

test("the search ends within a twentieth of a server's capacity, in few runs, and never above its bound", async () => {
  const players = fc.integer({ min: 1, max: 20_000 });
  await fc.assert(
    fc.asyncProperty(fc.nat(20_000), players, players, async (capacity, first, most) => {
      const found = await searchCapacity({ first, most }, serverFor(capacity), new AbortController().signal);
      const { mostPlayers, trials } = found.search!;
      const truth = Math.min(capacity, most);
      expect(mostPlayers).toBeLessThanOrEqual(truth);
      expect(mostPlayers * 1.05).toBeGreaterThanOrEqual(truth);
      expect(found).toMatchObject({ passed: truth > 0, joined: Math.max(1, mostPlayers) });
      expect(trials.length).toBeLessThan(22);
      expect(Math.max(...trials.map((trial) => trial.players))).toBeLessThanOrEqual(most);
    }),
    { seed: 1, examples: [[0, 100, 100]] },
  );
});

test.each(["reports", "throws"])("an interrupted search keeps what it had found when the last run %s", async (how) => {
  const interruption = new AbortController();
  const run = (players) => {
    if (players === 400) interruption.abort();
    if (how === "throws") interruption.signal.throwIfAborted();
    return serverFor(1000)(players);
  };
  const found = await searchCapacity({ first: 100, most: 5000 }, async (players) => run(players), interruption.signal);
  expect(found).toMatchObject({ joined: 200, search: { mostPlayers: 200 } });
});
