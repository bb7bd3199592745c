import { expect, test, vi } from "vitest";
import { Metrics } from "../metrics.ts";
import { Ticker } from "./ticker.ts";

test("a phase that throws is logged, and neither the tick nor the process ends", () => {
  const log = { error: vi.fn() };
  const patches = vi.fn();
  const events = () => {
    throw new Error("a rule broke");
  };
  const ticker = new Ticker({ events, patches }, { log, metrics: new Metrics({}) });
  ticker.tick();
  ticker.tick();
  expect(patches).toHaveBeenCalledTimes(2);
  expect(log.error.mock.calls.map(([{ phase }]) => phase)).toEqual(["events", "events"]);
});
