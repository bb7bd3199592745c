import { expect, test } from "vitest";
import { frameAt } from "./animation.ts";

test("frames last their durations and loop, skipping those of no length", () => {
  const timeline = [0, 0, 0, 2, 3, 3];
  for (let timeMs = 0; timeMs < 20; timeMs++) {
    const { index, untilMs } = frameAt({ durationsMs: [3, 0, 1, 2] }, timeMs);
    expect(index).toBe(timeline[timeMs % 6]);
    expect([timeline[(untilMs - 1) % 6] === index, timeline[untilMs % 6] === index]).toEqual([true, false]);
  }
});
