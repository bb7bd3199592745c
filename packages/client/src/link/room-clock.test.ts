import * as fc from "fast-check";
import { expect, test } from "vitest";
import { RoomClock } from "./room-clock.ts";

const ROOM_AHEAD_MS = 5000;

function sample(clock: RoomClock, sentAtMs: number, upMs: number, downMs: number) {
  clock.record(sentAtMs, sentAtMs + upMs + ROOM_AHEAD_MS, sentAtMs + upMs + downMs);
}

test("a request dated by the hero's time arrives a little late, and news arrives before it is due", async () => {
  await fc.assert(
    fc.property(fc.nat(400), fc.nat(400), (upMs, downMs) => {
      const clock = new RoomClock();
      sample(clock, 0, upMs, downMs);
      const { heroMs, othersMs } = clock.read(1000);
      expect(1000 + upMs + ROOM_AHEAD_MS - heroMs).toBe(25);
      expect(1000 - downMs + ROOM_AHEAD_MS - othersMs).toBe(120);
    }),
    { seed: 1 },
  );
});

test("a sample that sat in a queue changes nothing", () => {
  const clock = new RoomClock();
  sample(clock, 0, 20, 20);
  const before = clock.read(100).heroMs - 100;
  sample(clock, 100, 700, 20);
  expect(clock.read(9000).heroMs - 9000).toBe(before);
  expect(clock.pingMs).toBe(40);
});

test("when the link slows for good, time drifts to suit it and never jumps or runs backward", () => {
  const clock = new RoomClock();
  sample(clock, 0, 10, 10);
  let last = clock.read(0);
  for (let localMs = 16; localMs < 20_000; localMs += 16) {
    if (localMs % 2000 === 0) sample(clock, localMs - 400, 200, 200);
    const now = clock.read(localMs);
    for (const step of [now.heroMs - last.heroMs, now.othersMs - last.othersMs]) {
      expect(Math.abs(step - 16)).toBeLessThan(1.61);
    }
    last = now;
  }
  expect(last.heroMs - last.othersMs).toBeCloseTo(400 + 120 - 25);
});
