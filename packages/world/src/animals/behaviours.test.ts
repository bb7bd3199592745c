import { cellOf, distance } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../random.ts";
import { bestiary, mapOf, Sandbox } from "../testing/sandbox.ts";
import { readSpecies } from "./species.ts";
import { stock } from "./stocking.ts";

function stocked(map, seed = 1, wanderers: number | undefined = 0) {
  const box = new Sandbox(map, seed);
  stock(box.world, { bestiary, wanderers });
  return { box, animals: [...box.world.actors.values()] };
}

const group = (species, count, patrol?) => ({ species, count, at: { x: 40, y: 40 }, radiusCells: 30, patrol });

test("a patrol walks one pattern, each animal at its own offset", () => {
  const points = [
    { x: 30, y: 30 },
    { x: 50, y: 30 },
    { x: 50, y: 50 },
  ];
  const { box, animals } = stocked(
    mapOf(80, 80, undefined, { animals: [group("wolf", 3, { points, closed: false })] }),
  );
  const goals = animals.map(() => []);
  box.onThought = (job, { route }) =>
    route && goals[animals.findIndex((a) => a.patrol === job.patrol)].push(route.at(-1));
  box.run(60_000);
  expect(new Set(animals.map(({ patrol }) => JSON.stringify(patrol.offset))).size).toBe(3);
  animals.forEach(({ patrol: { offset } }, member) => {
    [0, 1, 2, 1, 0, 1].forEach((corner, leg) => {
      expect(
        distance(goals[member][leg], { x: points[corner].x + offset.x, y: points[corner].y + offset.y }),
      ).toBeLessThan(0.1);
    });
  });
});

test("a herd drifts, and keeps together", () => {
  const { box, animals } = stocked(mapOf(80, 80, undefined, { animals: [group("deer", 6)] }));
  const spreads: number[] = [];
  let furthest = 0;
  box.run(600_000, () => {
    spreads.push(Math.max(...animals.map((deer) => distance(box.at(deer), box.at(animals[0])))));
    furthest = Math.max(furthest, distance(box.at(animals[5]), { x: 40, y: 40 }));
  });
  expect(furthest).toBeGreaterThan(20);
  expect(spreads.sort((a, b) => a - b)[Math.floor(0.95 * spreads.length)]).toBeLessThan(9);
});

test("a rabbit runs for open ground and not into a dead end", () => {
  // The pocket lies straight away from the hero.
  const isWall = (x, y) => x >= 42 && x <= 51 && Math.abs(y - 40) <= 4 && !(y === 40 && x <= 50);
  for (let seed = 1; seed <= 20; seed++) {
    const box = new Sandbox(mapOf(80, 80, isWall), seed);
    const [hero, rabbit] = [box.hero(37, 40), box.animal("rabbit", 40, 40)];
    while (rabbit.mood !== "afraid") box.tick();
    box.run(1300);
    expect(distance(box.at(rabbit), box.at(hero))).toBeGreaterThan(6);
    expect(cellOf(box.at(rabbit)).y).not.toBe(40);
  }
});

test("a wolf gives up far from home, and goes back", () => {
  const box = new Sandbox(mapOf(300, 20));
  const [wolf, hero] = [box.animal("wolf", 10, 10, { range: 5 }), box.hero(14, 10)];
  hero.health = hero.maxHealth = 5000;
  while (wolf.mood !== "angry") box.tick();
  box.go(hero, 290, 10);
  let furthest = 0;
  box.run(50_000, () => {
    furthest = Math.max(furthest, box.at(wolf).x);
  });
  expect(furthest).toBeGreaterThan(10 + 5 + 18);
  expect(furthest).toBeLessThan(10 + 5 + 18 + 6);
  expect(distance(box.at(wolf), wolf.home)).toBeLessThan(6);
});

test("a wolf stalks rabbits; most get away, and some do not", () => {
  const { box, animals } = stocked(
    mapOf(80, 80, undefined, { animals: [group("wolf", 1), { ...group("rabbit", 8), radiusCells: 20 }] }),
  );
  const [wolf] = animals;
  const [moods, hunts, meals] = [new Set(), new Set(), new Set()];
  box.run(3_600_000, () => {
    moods.add(wolf.mood);
    hunts.add(wolf.memory.chasingSinceMs);
    meals.add(wolf.fedAtMs);
  });
  expect(moods).toEqual(new Set(["calm", "alert", "angry", "resting"]));
  expect(meals.size - 1).toBeGreaterThan(3);
  expect(meals.size / hunts.size).toBeLessThan(0.5);
});

/** Whether the far corner can be reached by steps along the axes, by flooding. */
function isSolvable(size, isWall) {
  const seen = new Set(["0,0"]);
  for (const key of seen) {
    const [x, y] = key.split(",").map(Number);
    for (const [a, b] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (a >= 0 && b >= 0 && a < size && b < size && !isWall(a, b)) seen.add(`${a},${b}`);
    }
  }
  return seen.has(`${size - 1},${size - 1}`);
}

test("the wisp solves every solvable maze, reports every other, and starts again", async () => {
  const verdicts = new Set();
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 14 }), fc.integer(), (size, seed) => {
      const random = new Random(seed);
      const walls = Array.from({ length: size * size }, (_, i) => i > 0 && i < size * size - 1 && random.chance(0.3));
      const isWall = (x, y) => walls[y * size + x];
      const ends = { spawns: [{ name: "in", at: { x: 0, y: 0 } }], mazeExit: { x: size - 1, y: size - 1 } };
      const {
        box,
        animals: [wisp],
      } = stocked(mapOf(size, size, isWall, ends), seed);
      for (let round = 0; round < 2; round++) {
        // Each cell is entered once and left once.
        const deadlineMs = box.world.nowMs + 4000 + size * size * 2 * 260;
        while (wisp.mood === "calm" && box.world.nowMs < deadlineMs) box.tick();
        expect(wisp.mood).toBe(isSolvable(size, isWall) ? "triumphant" : "baffled");
        expect(box.at(wisp)).toEqual(wisp.mood === "baffled" ? { x: 0, y: 0 } : ends.mazeExit);
        if (wisp.mood === "triumphant" && size < 10)
          expect([wisp.trail[0], wisp.trail.at(-1)]).toEqual([ends.mazeExit, { x: 0, y: 0 }]);
        verdicts.add(wisp.mood);
        while (wisp.mood !== "calm") box.tick();
      }
    }),
    { seed: 6, numRuns: 150 },
  );
  expect(verdicts.size).toBe(2);
});

test("about half of a crowd of wanderers is moving at any moment, all within reach of the spawn", () => {
  const random = new Random(2);
  const { box, animals } = stocked(
    mapOf(200, 200, (x, y) => x === 150 || (x + y > 4 && random.chance(0.1))),
    1,
    500,
  );
  box.run(60_000);
  expect(animals).toHaveLength(500);
  expect(animals.every((animal) => box.at(animal).x < 150)).toBe(true);
  expect(animals.filter(({ motion }) => motion.endMs > box.world.nowMs).length / 500).toBeCloseTo(0.5, 0.8);
});

test("a host's species starts from a shipped one, and its faults are named", () => {
  expect(readSpecies("fox", { like: " Wolf", prey: ["HERO", "Rabbit"], health: 80 }, bestiary)).toEqual({
    ...bestiary.get("wolf"),
    name: "fox",
    health: 80,
  });
  expect(() => readSpecies("fox", { like: "wolf", helth: 80 }, bestiary)).toThrow(/helth/);
  expect(() => readSpecies("fox", { like: "wolf", behaviours: [{ type: "fly" }] }, bestiary)).toThrow(
    /^behaviours\.0\.type/,
  );
  expect(() => readSpecies("coin", { like: "wolf" }, bestiary)).toThrow(/something else/);
});
