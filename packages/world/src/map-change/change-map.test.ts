import { cellOf, distance, isBlocked, Navigator, prepareNavigation } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stock } from "../animals/stocking.ts";
import { hurt } from "../combat/damage.ts";
import { requestAbility } from "../heroes/fighting.ts";
import { positionAt } from "../motion/motion.ts";
import { Random } from "../random.ts";
import { bestiary, mapOf, Sandbox } from "../testing/sandbox.ts";
import { changeMap } from "./change-map.ts";

function stocked(map, wanderers = 0, seed = 1) {
  const box = new Sandbox(map, seed);
  stock(box.world, { bestiary, wanderers });
  const change = (next, species = bestiary) => {
    box.navigator = new Navigator(prepareNavigation(next.grid));
    return changeMap(box.world, next, box.navigator, { bestiary: species, wanderers });
  };
  const animals = (kind?) =>
    [...box.world.actors.values()].filter((actor) => actor.role === "animal" && actor.kind === (kind ?? actor.kind));
  return { box, world: box.world, change, animals };
}

const group = (species, x, y, count = 1) => ({ species, at: { x, y }, count, radiusCells: 3, patrol: undefined });
const wall = (x, y) => x === 20 && y < 17;
const kill = (world, hero, animal) =>
  hurt(world, hero, animal, { ability: "thrust", damage: 1e4, knockBack: 0 }, { x: 0, y: 0 });

test.each([false, true])("a walk across a new wall goes round it at the same pace (running: %s)", (run) => {
  const { box, change } = stocked(mapOf(40, 20));
  const hero = box.hero(2, 5);
  box.go(hero, 35, 5, { run });
  box.run(1000);
  const [before, at, nowMs] = [hero.motion, box.at(hero), box.world.nowMs];
  change(mapOf(40, 20, wall));
  box.run(100);
  expect(hero.motion.speed).toBe(before.speed);
  expect(distance(positionAt(hero.motion, nowMs), at)).toBeLessThan(0.1);
  expect(Math.max(...hero.motion.points.map(({ y }) => y))).toBeGreaterThan(16.5);
  box.run(20_000);
  expect(box.at(hero)).toEqual({ x: 35, y: 5 });
});

test("a route that was being searched for on the old map is searched for again", () => {
  const { box, change } = stocked(mapOf(40, 20));
  const hero = box.hero(2, 5);
  box.go(hero, 35, 5);
  box.tick();
  change(mapOf(40, 20, wall));
  box.run(150);
  expect(hero.answer).toEqual({ sequence: 1, outcome: "ok" });
  expect(hero.motion.points.length).toBeGreaterThan(2);
});

test("a hero, its checkpoint and its loot go to the nearest free cells", () => {
  const { box, world, change, animals } = stocked(mapOf(40, 20, undefined, { animals: [group("boar", 22, 10, 5)] }));
  const hero = box.hero(12, 2);
  hero.checkpoint = { x: 28, y: 2 };
  for (const boar of animals()) kill(world, hero, boar);
  box.run(1000);
  const loot = [...world.actors.values()].filter(({ role }) => role === "loot");
  change(mapOf(40, 20, (x) => x > 10 && x < 30));
  expect([box.at(hero), hero.checkpoint]).toEqual([
    { x: 10, y: 2 },
    { x: 30, y: 2 },
  ]);
  expect(loot.length).toBeGreaterThan(0);
  for (const item of loot) expect([10, 30]).toContain(box.at(item).x);
});

test("unchanged animals live on, and the others come and go for good", () => {
  const [sheep, deer, rabbit] = [group("sheep", 5, 5, 2), group("deer", 30, 5), group("rabbit", 30, 15)];
  const { box, world, change, animals } = stocked(mapOf(40, 20, undefined, { animals: [sheep, deer, rabbit] }));
  const flock = animals("sheep");
  kill(world, box.hero(1, 18), animals("rabbit")[0]);
  const next = [group("yeti", 1, 1), { ...deer, count: 3 }, structuredClone(sheep), group("sheep", 9, 9)];
  expect(change(mapOf(40, 20, undefined, { animals: next }))).toEqual(["yeti"]);
  box.run(1000 * bestiary.get("rabbit").respawnSeconds + 20_000);
  expect(animals().map(({ kind }) => kind)).toEqual(["sheep", "sheep", "deer", "deer", "deer", "sheep"]);
  expect(
    animals()
      .slice(0, 2)
      .map(({ id }) => id),
  ).toEqual(flock.map(({ id }) => id));
});

test("a species that changes or becomes known takes effect, and the others are left alone", () => {
  const map = mapOf(40, 20, undefined, { animals: [group("sheep", 5, 5), group("deer", 30, 5), group("yak", 9, 9)] });
  const { change, animals } = stocked(map);
  const [deer] = animals("deer");
  const sheep = { ...bestiary.get("sheep"), health: 777 };
  change(map, new Map([...structuredClone(bestiary), ["sheep", sheep], ["yak", sheep]]));
  expect(animals().map(({ kind, health }) => `${kind} ${health}`)).toEqual([
    `deer ${deer.health}`,
    "sheep 777",
    "yak 777",
  ]);
  expect(animals()[0]).toBe(deer);
});

test("a portal that is removed lets a walk pass, and one that is added takes it", () => {
  const portalAt = (x, toMap) => ({ portals: [{ name: "", cells: [{ x, y: 5 }], toMap }] });
  const { box, world, change } = stocked(mapOf(40, 20, undefined, portalAt(8, "old")));
  const hero = box.hero(2, 5);
  box.go(hero, 35, 5);
  box.run(200);
  change(mapOf(40, 20, undefined, portalAt(25, "new")));
  box.run(15_000);
  expect(world.departures.get(hero)?.toMap).toBe("new");
});

test("all of a great many wanderers live on, out of a flood", () => {
  const { box, change, animals } = stocked(mapOf(100, 100), 1500);
  box.run(100);
  const ids = animals().map(({ id }) => id);
  change(mapOf(100, 100, (x) => x > 50));
  box.run(200);
  expect(animals().map(({ id }) => id)).toEqual(ids);
  expect(animals().filter((animal) => box.at(animal).x > 50.5 || animal.home.x > 50.5)).toEqual([]);
});

const maps = fc
  .record({
    seed: fc.integer(),
    walls: fc.constantFrom(0, 0.1, 0.3, 0.9),
    layout: fc.oneof(
      fc.constant({ orientation: "orthogonal", width: 24, height: 24, tileWidth: 16, tileHeight: 16 }),
      fc.record({
        orientation: fc.constantFrom("orthogonal", "isometric"),
        width: fc.integer({ min: 3, max: 30 }),
        height: fc.integer({ min: 3, max: 30 }),
        tileWidth: fc.constantFrom(8, 16, 64),
        tileHeight: fc.constantFrom(16, 32),
      }),
    ),
  })
  .map(({ seed, walls, layout }) => {
    const random = new Random(seed);
    const animals = ["wolf", "boar", "deer"].map((species) => group(species, 2, 2, 2));
    const isWall = (x, y) => (x !== y || x > 2) && random.chance(walls);
    return mapOf(layout.width, layout.height, isWall, { layout, animals, mazeExit: { x: 2, y: 2 } });
  });

test("after any change of map, nobody stands in an obstacle or walks through one", async () => {
  const changes = fc.array(fc.tuple(maps, fc.integer({ min: 0, max: 30 })), { minLength: 1, maxLength: 5 });
  const property = fc.property(maps, changes, fc.integer(), (first, later, seed) => {
    const { box, world, change } = stocked(first, 6, seed);
    const random = new Random(seed);
    const heroes = [0, 1, 2].map((index) => box.hero(index * 5, 3));
    const play = () => {
      const hero = random.pick(heroes);
      const aim = { x: random.below(30), y: random.below(30) };
      if (random.chance(0.3)) box.go(hero, aim.x, aim.y, { run: true, atMs: world.nowMs - 100 });
      else if (random.chance(0.1)) requestAbility(world, hero, { sequence: 0, ability: "stone", aim });
    };
    // Samples the whole of each motion that is still to come, with no help from the game's own line of sight.
    const check = () => {
      for (const { motion, kind } of world.actors.values()) {
        for (let timeMs = world.nowMs; timeMs < Math.max(motion.endMs, world.nowMs) + 10; timeMs += 10) {
          const { x, y } = cellOf(positionAt(motion, timeMs));
          if (isBlocked(world.map.grid, x, y)) throw new Error(`A ${kind} is in the obstacle at ${x},${y}`);
        }
      }
    };
    box.run(2500, play);
    for (const [map, ticks] of later) {
      change(map);
      check();
      box.run(50 * ticks, () => {
        play();
        check();
      });
    }
    expect(heroes.every((hero) => world.near(box.at(hero), 0.1, (actor) => actor === hero).length === 1)).toBe(true);
  });
  await fc.assert(property, { numRuns: 60, seed: 9 });
});
