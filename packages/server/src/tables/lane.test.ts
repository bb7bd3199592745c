import { expect, test } from "vitest";
import { Lane } from "./lane.ts";

test("a lane runs one job at a time in order, turns away too many, and skips those withdrawn", async () => {
  const lane = new Lane(3);
  const events = [];
  const asks = Array.from({ length: 5 }, () => new AbortController());
  const job = (index) => async () => {
    events.push(`begin ${index}`);
    await new Promise(setImmediate);
    events.push(`end ${index}`);
    if (index === 0) throw new Error("failed");
    return index;
  };
  const results = asks.map(({ signal }, index) => lane.run(job(index), signal).catch(() => "failed"));
  asks[2].abort();
  expect(await Promise.all(results)).toEqual(["failed", 1, undefined, 3, undefined]);
  expect(events).toEqual(["begin 0", "end 0", "begin 1", "end 1", "begin 3", "end 3"]);
  expect(await lane.run(job(4), asks[4].signal)).toBe(4);
});
