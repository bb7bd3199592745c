import { cellOf, createGrid, distance, isBlocked } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ELBOW_ROOM_PACES, HERO, PHYSICS } from "../rules.ts";
import { mapOf, Sandbox } from "../testing/sandbox.ts";
import { addHero, sheetOf } from "./hero.ts";
import { takeRouteErrands } from "./moving.ts";
import { findRoute } from "./route-job.ts";

/** A wall with a gap at the bottom, and a sealed box round 25,5. */
const isWall = (x, y) => (x === 10 && y < 15) || Math.max(Math.abs(x - 25), Math.abs(y - 5)) === 2;

test.each([
  ["ok", [15, 2], [15, 2]],
  ["already-there", [5, 5], [5, 5]],
  ["blocked", [9.7, 5], [9, 5]],
  ["no-route", [24, 5], [22, 5]],
  ["out-of-bounds", [-4, 5], [5, 5]],
  ["too-far", [79, 19], [5, 5]],
])("a request can end as %s", (outcome, [x, y], end) => {
  const box = new Sandbox(mapOf(80, 20, isWall, { maxRoute: 50 }));
  const hero = box.hero(5, 5);
  box.go(hero, x, y);
  box.run(12_000);
  expect(hero.answer).toEqual({ sequence: 1, outcome });
  expect(cellOf(box.at(hero))).toEqual({ x: end[0], y: end[1] });
});

test("a request that no worker could answer is busy, and the next one works", () => {
  const box = new Sandbox(mapOf(20, 20));
  const hero = box.hero(5, 5);
  box.go(hero, 9, 9);
  takeRouteErrands(box.world, () => {})[0].settle(undefined);
  expect(hero.answer?.outcome).toBe("busy");
  box.go(hero, 9, 9);
  box.run(2000);
  expect(box.at(hero)).toEqual({ x: 9, y: 9 });
});

test("a hero who asks for costly routes without end gets a tenth of a worker, and a few of them at once", () => {
  const box = new Sandbox(mapOf(20, 20));
  const { world, navigator } = box;
  const heroes = [box.hero(5, 5), box.hero(5, 15)];
  const servedAtMs = heroes.map(() => []);
  for (let nowMs = 50; nowMs <= 60_000; nowMs += 50) {
    world.advance(nowMs);
    for (const hero of heroes) box.go(hero, nowMs % 19, box.at(hero).y);
    for (const { job, settle } of takeRouteErrands(world, () => {})) {
      const isCostly = job.goal.y === 5;
      servedAtMs[isCostly ? 0 : 1].push(nowMs);
      settle({ ...findRoute(navigator, job, () => 0), micros: isCostly ? 60_000 : 1000 });
    }
  }
  const [costly, cheap] = servedAtMs;
  expect(costly.slice(0, 6)).toEqual([50, 100, 150, 200, 250, 300]);
  expect(costly.filter((atMs) => atMs > 30_000).length * 60).toBe(30_000 / 10);
  expect(cheap).toHaveLength(1200);
});

test("however requests are timed and dated, a hero enters no obstacle and the last is answered", async () => {
  const clicks = fc.array(fc.tuple(fc.nat(320), fc.nat(200), fc.integer({ min: -900, max: 900 }), fc.nat(3)), {
    minLength: 1,
    maxLength: 60,
  });
  await fc.assert(
    fc.property(clicks, (list) => {
      const box = new Sandbox(mapOf(30, 20, isWall));
      const hero = box.hero(9, 5);
      const check = () => {
        const { x, y } = cellOf(box.at(hero));
        expect(isBlocked(box.world.map.grid, x, y)).toBe(false);
        expect(Math.max(Math.abs(x - 25), Math.abs(y - 5))).toBeGreaterThan(2);
      };
      for (const [x, y, skewMs, ticks] of list) {
        box.go(hero, x / 10, y / 10, { run: true, atMs: box.world.nowMs + skewMs });
        box.run(ticks * 50, check);
      }
      box.run(6000, check);
      expect(hero.answer?.sequence).toBe(list.length);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test.each([0, 7, 19, 44, 5000, -5000])("a flood of requests dated %d ms back gains no ground", (backMs) => {
  const box = new Sandbox(mapOf(200, 120));
  const [patient, eager] = [box.hero(1, 1), box.hero(1, 20)];
  box.go(patient, 190, 71, { run: true });
  for (let tick = 0; tick < 300; tick++) {
    for (let again = 0; again < 10; again++) {
      box.go(eager, 190, 90, { run: true, atMs: Math.max(0, box.world.nowMs - backMs - (tick % 3)) });
    }
    box.tick();
  }
  const ground = distance(box.at(eager), { x: 1, y: 20 });
  expect(ground).toBeLessThanOrEqual(distance(box.at(patient), { x: 1, y: 1 }) + 0.02);
  expect(ground).toBeGreaterThan(0.97 * 15 * HERO.runPacesPerSecond);
});

test("speeds look the same on a map with larger cells", () => {
  const map = mapOf(40, 5);
  const box = new Sandbox({ ...map, layout: { ...map.layout, tileWidth: 64, tileHeight: 64 } });
  const hero = box.hero(0, 2);
  box.go(hero, 39, 2);
  box.run(4000);
  expect(box.at(hero).x * 64).toBeCloseTo(4 * HERO.walkPacesPerSecond * 16);
});

test("those who stop at one spot spread out, and an animal gives way to a hero", () => {
  const box = new Sandbox(mapOf(40, 40));
  const sheep = box.dummy("sheep", 20, 20);
  const heroes = Array.from({ length: 8 }, (_, index) => box.hero(2, 2 + 2 * index));
  for (const hero of heroes) box.go(hero, 20, 20);
  box.run(10_000);
  const spots = [sheep, ...heroes].map((body) => box.at(body));
  const gaps = spots.flatMap((a, index) => spots.slice(index + 1).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(ELBOW_ROOM_PACES);
  expect(spots.slice(1)).toContainEqual({ x: 20, y: 20 });
});

test("a walk that ends on ice slides on by v² / 2a", () => {
  const box = new Sandbox(mapOf(40, 5, undefined, { ice: createGrid(40, 5, (x) => x > 5) }));
  const hero = box.hero(1, 2);
  box.go(hero, 10, 2);
  box.run(5000);
  expect(box.at(hero).x).toBeCloseTo(10 + HERO.walkPacesPerSecond ** 2 / (2 * PHYSICS.iceFriction), 1);
});

test("a hero whose spot has been built over comes back beside it", () => {
  const before = new Sandbox(mapOf(30, 20));
  const sheet = sheetOf(before.world, before.hero(10, 5));
  const after = new Sandbox(mapOf(30, 20, isWall));
  expect(
    distance(after.at(addHero(after.world, { id: 1, key: "a", name: "A", look: 0 }, sheet)), { x: 10, y: 5 }),
  ).toBe(1);
});
