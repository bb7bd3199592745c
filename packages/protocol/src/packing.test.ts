import { createMotion } from "@surefoot/world";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { joinRequest } from "./joining.ts";
import { packAction, packHit, packMotion, unpackAction, unpackHit, unpackMotion } from "./packing.ts";

const onLattice = fc.integer({ min: -8, max: 50_000 }).map((steps) => steps / 16);
const point = fc.record({ x: onLattice, y: onLattice }, { noNullPrototype: true });
const yearOfMs = fc.integer({ min: -100, max: 2 ** 35 });
const rate = (min) => fc.double({ min, max: 60, noNaN: true });

test("a motion crosses the wire exactly, at one byte a character", async () => {
  const plans = fc.record({
    startMs: yearOfMs,
    points: fc.array(point, { minLength: 1 }),
    speed: rate(0),
    acceleration: rate(-60),
    lift: rate(0),
  });
  await fc.assert(
    fc.property(plans, (plan) => {
      const motion = createMotion(plan);
      const packed = packMotion(motion);
      expect(unpackMotion(packed)).toEqual(motion);
      expect(Buffer.byteLength(packed)).toBe(packed.length);
    }),
    { seed: 1 },
  );
});

test("actions and hits cross it exactly too", async () => {
  await fc.assert(
    fc.property(yearOfMs, point, fc.integer({ min: -999, max: 999 }), (atMs, aim, damage) => {
      const action = { name: "fireball", startMs: atMs, aim } as const;
      expect(unpackAction(packAction(action))).toEqual(action);
      expect(unpackHit(packHit({ atMs, damage }))).toEqual({ atMs, damage });
    }),
    { seed: 2 },
  );
});

test.each([
  ["  小\t明 ", "小 明"],
  ["<b>Ann</b>", "<b>Ann</b>"],
  ["evil\u202e\u0000", "evil"],
  ["👩‍🌾".repeat(25), "👩‍🌾".repeat(20)],
  [" \n", undefined],
  ["\u200b\u3164", undefined],
])("the name %j becomes %j", (name, tidy) => {
  expect(joinRequest.safeParse({ name, tab: "t" }).data?.name).toBe(tidy);
});
