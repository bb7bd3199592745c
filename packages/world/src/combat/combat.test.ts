import { distance } from "@surefoot/nav";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { requestAbility, requestAttack } from "../heroes/fighting.ts";
import { directionAt } from "../motion/motion.ts";
import { slideFrom, straightWay } from "../motion/slide.ts";
import { HERO, PHYSICS } from "../rules.ts";
import { bestiary, mapOf, Sandbox } from "../testing/sandbox.ts";
import { ABILITIES } from "./abilities.ts";
import { abilitySchema } from "./ability-schema.ts";
import { useAbility } from "./use-ability.ts";

const walled = () => new Sandbox(mapOf(60, 30, (x) => x === 30));
const lost = (fighter) => fighter.maxHealth - fighter.health;

function use(box, hero, ability, target, aim = box.at(target)) {
  requestAbility(box.world, hero, { sequence: box.nextSequence(), ability, aim, target: target?.id });
  return hero.answer.outcome;
}

test("every ability is valid data", () => {
  for (const ability of Object.values(ABILITIES)) expect(abilitySchema.parse(ability)).toEqual(ability);
});

describe("an attack is refused", () => {
  test.each([
    ["thrust", 10, 14, "out-of-range"],
    ["stone", 2, 25, "out-of-range"],
    ["thrust", 29, 31, "no-line-of-sight"],
    ["fireball", 25, 35, "no-line-of-sight"],
  ])("%s from %d at %d: %s", (ability, heroX, wolfX, outcome) => {
    const box = walled();
    const [hero, wolf] = [box.hero(heroX, 9), box.dummy("wolf", wolfX, 9)];
    expect(use(box, hero, ability, wolf)).toBe(outcome);
    box.run(3000);
    expect([lost(wolf), hero.readyAtMs]).toEqual([0, {}]);
  });

  test("during a cooldown, however often it is asked for", () => {
    const box = walled();
    const [hero, bear] = [box.hero(10, 9), box.dummy("bear", 11, 9)];
    const outcomes: string[] = [];
    box.run(3000, () => outcomes.push(use(box, hero, "thrust", bear)));
    expect(outcomes.filter((outcome) => outcome === "ok").length).toBe(3000 / ABILITIES.thrust.cooldownMs);
    expect(new Set(outcomes)).toEqual(new Set(["ok", "cooling-down"]));
  });

  test("on a hero or a spirit", () => {
    const box = walled();
    const [hero, friend, ghost] = [box.hero(10, 9), box.hero(11, 9), box.dummy("ghost", 10, 10)];
    expect([use(box, hero, "thrust", friend), use(box, hero, "thrust", ghost)]).toEqual(["no-target", "no-target"]);
  });
});

test.each(["sweep", "stone", "fireball"])(
  "a %s aimed at the ground hurts neither a hero nor anything behind a wall",
  (ability) => {
    const box = walled();
    const [hero, friend] = [box.hero(28.4, 9), box.hero(29, 9)];
    const [behind, before] = [box.dummy("bear", 30.6, 9), box.dummy("bear", 29.3, 10.6)];
    expect(use(box, hero, ability, undefined, { x: 31, y: 9 })).toBe("ok");
    box.run(3000);
    expect([lost(friend), lost(behind)]).toEqual([0, 0]);
    expect(lost(before)).toBe(ability === "stone" ? 0 : ABILITIES[ability].damage);
  },
);

test("a new click calls off a blow that has not fallen", () => {
  const box = walled();
  const [hero, wolf] = [box.hero(10, 9), box.dummy("wolf", 16, 9)];
  use(box, hero, "fireball", wolf);
  box.run(100);
  box.go(hero, 5, 5);
  box.run(3000);
  expect([lost(wolf), box.at(hero)]).toEqual([0, { x: 5, y: 5 }]);
});

test("clicking an animal walks round an obstacle, kills it, and its loot can be picked up", () => {
  const box = new Sandbox(mapOf(60, 30, (x, y) => x === 30 && y > 3));
  const [hero, boar] = [box.hero(25, 12), box.dummy("boar", 35, 12)];
  requestAttack(box.world, hero, { sequence: 1, target: boar.id });
  box.run(10_000);
  expect([boar.health, hero.pursuit, hero.answer]).toEqual([0, undefined, { sequence: 1, outcome: "ok" }]);
  for (const loot of [...box.world.actors.values()].filter(({ role }) => role === "loot")) {
    box.go(hero, box.at(loot).x, box.at(loot).y);
    box.run(1500);
  }
  expect([...box.world.actors.values()]).toEqual([hero]);
  expect(hero.shown).toMatchObject({ bag: { meat: 1 }, experience: boar.species.experience, hunted: 1 });
  box.run(1000 * boar.species.respawnSeconds);
  expect([boar.health, box.at(boar)]).toEqual([boar.species.health, boar.home]);
});

test("a pursuit ends when there is no way to the quarry", () => {
  const box = walled();
  const [hero, wolf] = [box.hero(20, 12), box.dummy("wolf", 36, 12)];
  requestAttack(box.world, hero, { sequence: 1, target: wolf.id });
  box.run(4000);
  expect([hero.pursuit, hero.answer?.outcome, box.at(hero).x]).toEqual([undefined, "no-route", 29]);
});

test("a dead hero is busy, and then returns whole to its checkpoint", () => {
  const box = walled();
  const [hero, bear] = [box.hero(20, 12), box.dummy("bear", 21, 12)];
  Object.assign(bear.species, { prey: ["hero"] });
  hero.health = 1;
  useAbility(box.world, bear, "bite", box.at(hero), hero);
  box.run(1000);
  box.go(hero, 5, 5);
  box.run(200);
  expect([hero.health, hero.answer?.outcome]).toEqual([0, "busy"]);
  box.run(HERO.respawnMs);
  expect([hero.health, box.at(hero)]).toEqual([HERO.health, { x: 1, y: 1 }]);
});

test.each([
  ["hex", 5, true],
  ["hex", 5, false],
  ["maul", 1.5, true],
  ["maul", 1.5, false],
  ["charge", 7, true],
  ["charge", 7, false],
] as const)("%s from %d cells, dodged: %s", (ability, gap, dodges) => {
  const box = walled();
  const [hero, wolf] = [box.hero(10, 12), box.dummy("wolf", 10 + gap, 12)];
  useAbility(box.world, wolf, ability, box.at(hero), hero);
  box.run(250);
  if (dodges) box.go(hero, 7, 17);
  box.run(3000);
  expect(lost(hero)).toBe(dodges ? 0 : ABILITIES[ability].damage);
});

test.each([1, 2, 4, 6])("the tiger's health scales when %d heroes fight it", (count) => {
  const box = walled();
  const tiger = box.dummy("tiger", 15, 15);
  for (let index = 0; index < count; index++) use(box, box.hero(14, 14 + index / 3), "thrust", tiger);
  box.run(500);
  expect(tiger.maxHealth).toBe(bestiary.get("tiger")!.health * Math.min(count, 4));
  expect(tiger.health / tiger.maxHealth).toBeGreaterThan(0.9);
});

describe.each([1, 16, 50, 200, 1000])("with a tick of %d ms", (tickMs) => {
  const sandbox = () => Object.assign(walled(), { tickMs });

  test("knock-back slides v² / 2a, and shoves a body in its way", () => {
    const box = sandbox();
    const [hero, wolf, other] = [box.hero(10, 9), box.dummy("wolf", 12, 9), box.dummy("wolf", 15.5, 9)];
    use(box, hero, "sweep", undefined, { x: 12, y: 9 });
    box.run(3000);
    const { knockBack } = ABILITIES.sweep;
    expect(box.at(wolf).x).toBeCloseTo(12 + knockBack ** 2 / (2 * PHYSICS.groundFriction), 1);
    expect(box.at(other).x).toBeGreaterThan(16);
    expect(lost(other)).toBe(0);
  });

  test("a charge arrives after √(2d / a)", () => {
    const box = sandbox();
    const [hero, boar] = [box.hero(20, 9), box.dummy("boar", 11, 9)];
    useAbility(box.world, boar, "charge", box.at(hero), hero);
    box.run(3000);
    const { windUpMs, acceleration } = ABILITIES.charge;
    const gap = 9 - hero.radiusPaces - boar.radiusPaces;
    expect(Math.abs(hero.hit!.atMs - windUpMs - 1000 * Math.sqrt((2 * gap) / acceleration))).toBeLessThanOrEqual(25);
  });

  test("a stone hits the first body in its path", () => {
    const box = sandbox();
    const [hero, sheep, bear] = [box.hero(10, 9), box.dummy("sheep", 15.27, 9.3), box.dummy("bear", 19, 9)];
    use(box, hero, "stone", bear);
    box.run(3000);
    expect([lost(sheep), lost(bear)]).toEqual([ABILITIES.stone.damage, 0]);
  });
});

test("nothing passes a one-cell wall, straight or diagonal, at any speed or angle", async () => {
  const worlds = [walled().world, new Sandbox(mapOf(60, 30, (x, y) => x - y === 15)).world];
  const sides = [(p) => p.x < 29.5, (p) => p.x - p.y < 15];
  await fc.assert(
    fc.property(
      fc.nat(1),
      fc.nat(3599),
      fc.integer({ min: 1, max: 2000 }),
      fc.nat(160),
      (which, angle, speed, shift) => {
        const from = { x: 19 + shift / 16, y: 15 };
        const direction = directionAt((angle * Math.PI) / 1800);
        const { points } = slideFrom(worlds[which], from, direction, speed);
        const flight = straightWay(worlds[which], from, direction, speed);
        expect([...points, ...flight].every(sides[which])).toBe(true);
        expect(distance(flight[0], flight.at(-1)!)).toBeLessThanOrEqual(speed + 0.1);
      },
    ),
    { seed: 5, numRuns: 2000 },
  );
});
