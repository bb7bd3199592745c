import { expect, test } from "vitest";
import { sampleReport } from "../testing/sample-report.ts";
import { warningsAbout } from "./warnings.ts";

test("a run says so when animals thought less often, ticks were missed, or it overflowed into a second room", () => {
  const sound = sampleReport({ server: { ticksPerSecond: 19.9, decisions: { made: 995, due: 1000 } } });
  expect(warningsAbout(sound)).toEqual([]);
  const start = { ...sound.start, rooms: ["one", "two"] };
  expect(
    warningsAbout({ ...sound, start, server: { ticksPerSecond: 17, decisions: { made: 800, due: 1000 } } }),
  ).toEqual([
    expect.stringContaining("only 80% of the decisions"),
    expect.stringContaining("17 of its 20 ticks"),
    expect.stringContaining("2 copies of valley"),
  ]);
});
