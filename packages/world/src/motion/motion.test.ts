import { distance, routeLength } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PHYSICS } from "../rules.ts";
import { heightAt } from "./gravity.ts";
import { createMotion, positionAt, speedAt, timeAfter, travelledAt } from "./motion.ts";
import { stretchOf } from "./stretch.ts";

const line = [
  { x: 0, y: 0 },
  { x: 1000, y: 0 },
];

test("a motion agrees with Newton's laws integrated in tiny steps", async () => {
  const rates = fc.record({ speed: fc.integer({ min: 1, max: 20 }), acceleration: fc.integer({ min: -30, max: 30 }) });
  await fc.assert(
    fc.property(rates, ({ speed, acceleration }) => {
      const motion = createMotion({ startMs: 500, points: line, speed, acceleration });
      let [x, velocity] = [0, speed];
      for (let step = 1; step <= 20_000; step++) {
        const next = Math.max(0, velocity + acceleration * 1e-4);
        x += ((velocity + next) / 2) * 1e-4;
        velocity = next;
        if (step % 2500 !== 0) continue;
        expect(positionAt(motion, 500 + step / 10).x).toBeCloseTo(x, 3);
        expect(speedAt(motion, 500 + step / 10)).toBeCloseTo(velocity, 3);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("bounces agree with a ball dropped step by step", () => {
  const motion = createMotion({ startMs: 0, points: [line[0]], lift: 10 });
  let [height, lift, bounces] = [0, 10, 0];
  for (let step = 1; step <= 150_000; step++) {
    height += lift * 1e-5 - (PHYSICS.gravity * 1e-10) / 2;
    lift -= PHYSICS.gravity * 1e-5;
    if (height < 0) {
      [height, lift] = [0, -lift * PHYSICS.restitution];
      if (lift < PHYSICS.leastLift) break;
      bounces++;
    }
    if (step % 1000 === 0) expect(heightAt(motion, step / 100)).toBeCloseTo(height, 2);
  }
  expect(bounces).toBe(3);
  expect(heightAt(motion, 1500)).toBe(0);
});

const routes = fc.array(fc.record({ x: fc.nat(30), y: fc.nat(30) }), { minLength: 2, maxLength: 40 });

test("timeAfter undoes travelledAt", async () => {
  await fc.assert(
    fc.property(
      routes,
      fc.integer({ min: -3, max: 9 }),
      fc.double({ min: 0, max: 1, noNaN: true }),
      (points, acceleration, share) => {
        const motion = createMotion({ startMs: 7, points, speed: 6, acceleration });
        expect(travelledAt(motion, timeAfter(motion, share * motion.length))).toBeCloseTo(share * motion.length, 6);
      },
    ),
    { seed: 2 },
  );
});

test("the stretches of a route, renewed when they ask to be, trace the whole of it", async () => {
  await fc.assert(
    fc.property(routes, (points) => {
      const whole = createMotion({ startMs: 0, points, speed: 8 });
      let stretch = stretchOf(whole, 0);
      for (let nowMs = 0; nowMs < whole.endMs + 500; nowMs += 250) {
        if (nowMs >= (stretch.renewAtMs ?? Number.POSITIVE_INFINITY)) stretch = stretchOf(whole, nowMs);
        for (const seenMs of [nowMs - 500, nowMs, nowMs + 2000]) {
          expect(distance(positionAt(stretch.motion, seenMs), positionAt(whole, seenMs))).toBeLessThan(0.005);
        }
      }
      if (routeLength(points) > 200) expect(stretchOf(whole, 0).motion.points.length).toBeLessThan(points.length);
    }),
    { seed: 3, numRuns: 30 },
  );
});
