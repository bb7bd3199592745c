import { setImmediate } from "node:timers/promises";
import { prepareNavigation } from "@surefoot/nav";
import { bestiary, mapOf } from "@surefoot/world/testing";
import { expect, test, vi } from "vitest";
import { Simulation } from "./simulation.ts";

function loaded(width) {
  const playable = mapOf(width, 20);
  return { id: "field", playable, navigation: prepareNavigation(playable.grid), release: vi.fn() };
}

test("a replaced map is released once its last batch is back, and later batches search the new one", async () => {
  const batches = [];
  const run = ({ navigation }) => new Promise((resolve) => batches.push({ navigation, resolve }));
  const counter = { inc() {} };
  const [before, after] = [loaded(20), loaded(30)];
  const simulation = new Simulation(before, {
    pools: { quick: { run } },
    catalogue: { bestiary },
    settings: { animals: 5 },
    metrics: { decisionsDue: counter },
  });
  const think = () => {
    simulation.world.advance(simulation.world.nowMs + 3000);
    simulation.sendThoughts(1);
  };
  think();
  simulation.changeMap(after);
  think();
  expect(batches.map(({ navigation }) => navigation === after.navigation)).toEqual([false, true]);
  await setImmediate();
  expect(before.release).not.toHaveBeenCalled();
  batches[0].resolve([]);
  await setImmediate();
  expect([before.release.mock.calls.length, after.release.mock.calls.length]).toEqual([1, 0]);
});
