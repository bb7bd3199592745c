import { distance } from "@surefoot/nav";
import { expect, test } from "vitest";
import { stock } from "../animals/stocking.ts";
import { requestAbility, requestAttack } from "../heroes/fighting.ts";
import { isOutsideGates } from "../heroes/gates.ts";
import { consume } from "../progress/earning.ts";
import { experienceFor, levelOf } from "../progress/progress.ts";
import { HERO, LEVELS } from "../rules.ts";
import { bestiary, mapOf, Sandbox } from "../testing/sandbox.ts";
import { shareDeed } from "./credit.ts";
import { puzzleSolved, talk } from "./encounters.ts";
import { questSchema } from "./quest-schema.ts";
import { QUESTS, questOf } from "./quests.ts";

/** Progress at a step of a quest. */
const on = (id, step = 0) => ({
  step,
  questsDone: QUESTS.slice(
    0,
    QUESTS.findIndex((quest) => quest.id === id),
  ).map((quest) => quest.id),
});
const place = (name, x, y) => ({ name, at: { x, y }, radiusCells: 3 });
const noticesOf = (box) => box.world.notices.splice(0).map(({ notice }) => notice);

function valley(extras = {}, isWall?) {
  const box = new Sandbox(mapOf(200, 60, isWall, extras), 1, "valley");
  stock(box.world, { bestiary, wanderers: 0 });
  return box;
}

test("quests are valid data, name real species, and use every kind of step", () => {
  const steps = QUESTS.flatMap((quest) => questSchema.parse(quest).steps);
  expect(steps.filter((step) => "species" in step && !bestiary.has(step.species))).toEqual([]);
  expect(new Set(steps.map(({ type }) => type)).size).toBe(7);
});

test("a level begins exactly at its experience", () => {
  for (let level = 2; level <= LEVELS.highest; level++) {
    expect([-1, 0].map((off) => levelOf({ experience: experienceFor(level) + off }))).toEqual([level - 1, level]);
  }
});

test("talking counts only from nearby and only once, and nothing shows until it is stored", () => {
  const box = valley({ people: [{ name: "elder", species: "elder", at: { x: 30, y: 5 }, radiusCells: 0 }] });
  const [elder] = box.world.actors.values();
  const hero = box.hero(10, 5);
  talk(box.world, hero, elder.id);
  expect([hero.objective, hero.progress.questsDone]).toEqual([{ x: 30, y: 5 }, []]);
  box.go(hero, 28, 5);
  box.storageIsUp = false;
  box.run(5000);
  talk(box.world, hero, elder.id);
  box.run(1000);
  expect([hero.shown.questsDone, noticesOf(box)]).toEqual([[], []]);
  box.storageIsUp = true;
  box.run(200);
  talk(box.world, hero, elder.id);
  expect(noticesOf(box).map(({ quest }) => quest)).toEqual([{ id: "find", step: 0 }, undefined]);
  expect(hero.shown).toMatchObject({ questsDone: ["find"], bag: { herb: 2 } });
});

test("those who fight together share the reward, a party shares quest credit, and a bystander gets neither", () => {
  const box = valley();
  const piglet = box.dummy("piglet", 20, 20);
  const [first, second] = [box.hero(19, 20, { ...on("hunt"), party: "p" }), box.hero(21, 20, on("hunt"))];
  const [farFriend, bystander] = [box.hero(190, 20, { ...on("hunt"), party: "p" }), box.hero(20, 26, on("hunt"))];
  for (const hero of [first, second]) requestAttack(box.world, hero, { sequence: 1, target: piglet.id });
  box.run(4000);
  const gains = [first, second, farFriend, bystander].map(({ shown }) => [shown.experience, shown.count]);
  const { experience } = piglet.species;
  expect(gains).toEqual([
    [experience, 1],
    [experience, 1],
    [0, 1],
    [0, 0],
  ]);
  const held = (item) => [first, second].reduce((sum, hero) => sum + (hero.shown.bag[item] ?? 0), 0);
  const lying = (item) => [...box.world.actors.values()].filter(({ kind }) => kind === item).length;
  expect([held("coin") + lying("coin"), held("meat") + lying("meat")]).toEqual([2, 1]);
});

test("a deed counts for party members in another world who are on that step, and they hear what was said", () => {
  const box = valley({ people: [{ name: "elder", species: "elder", at: { x: 30, y: 5 }, radiusCells: 0 }] });
  const [elder] = box.world.actors.values();
  const away = new Sandbox(mapOf(20, 20), 1, "teahouse");
  const friends = [on("find"), on("hunt"), on("hunt", 1)].map((earned) => away.hero(5, 5, { ...earned, party: "p" }));
  talk(box.world, box.hero(29, 5, { party: "p" }), elder.id);
  for (const deed of box.world.parties.get("p")!.deeds) shareDeed(away.world, "p", JSON.parse(JSON.stringify(deed)));
  away.run(200);
  expect(friends.map(({ shown }) => questOf(shown)?.id)).toEqual(["hunt", "hunt", "teahouse"]);
  expect(noticesOf(away).map(({ quest }) => quest.id)).toEqual(["find", "hunt"]);
});

test("two who follow the wisp together count each second once", () => {
  const box = new Sandbox(mapOf(20, 20), 1, "labyrinth");
  const pair = [5, 6].map((x) => box.hero(x, 5, { ...on("wisp"), party: "p" }));
  box.dummy("wisp", 8, 5);
  box.run(5500);
  expect(pair.map(({ shown }) => shown.count)).toEqual([5, 5]);
});

test("the arrow of a hero at rest is not worked out again until the hero moves", () => {
  const box = valley({ people: [{ name: "elder", species: "elder", at: { x: 30, y: 5 }, radiusCells: 0 }] });
  const hero = box.hero(10, 5);
  const { objective } = hero;
  box.run(3000);
  expect(hero.objective).toBe(objective);
  box.go(hero, 12, 5);
  box.run(1000);
  expect([hero.objective === objective, hero.objective]).toEqual([false, objective]);
});

test.each([
  ["stone", 1],
  ["fireball", 0],
])("a rabbit killed by a %s counts %d for the throwing quest", (ability, count) => {
  const box = valley();
  const [hero, rabbit] = [box.hero(10, 20, on("throw", 1)), box.dummy("rabbit", 17, 20)];
  requestAbility(box.world, hero, { sequence: 1, ability, aim: box.at(rabbit), target: rabbit.id });
  box.run(2000);
  expect([rabbit.health, hero.shown.count]).toEqual([0, count]);
});

test("walking up behind a stray sheep drives it into the fold, where it counts once", () => {
  const box = valley({ places: [place("sheepfold", 40, 20)] });
  const [hero, sheep] = [box.hero(20, 20, on("herd", 1)), box.animal("stray-sheep", 28, 20, { range: 0 })];
  while (!sheep.penned && box.world.nowMs < 20_000) {
    box.go(hero, box.at(sheep).x - 2.5, box.at(sheep).y);
    box.run(300);
  }
  box.go(hero, 37, 25);
  box.run(8000);
  expect([hero.shown.count, box.at(sheep)]).toEqual([1, sheep.home]);
});

test.each([
  [true, "started", 2],
  [false, "started,lost", 1],
])("running: %s, the race is %s", (run, told, step) => {
  const box = valley({ places: [place("wolf-gate", 10, 20), place("far-shrine", 150, 20)] });
  const hero = box.hero(10, 20, on("outrun", 1));
  box.go(hero, 150, 20, { run });
  box.run(35_000);
  expect([
    noticesOf(box)
      .map(({ outcome }) => outcome)
      .join(),
    hero.shown.step,
  ]).toEqual([told, step]);
});

test("a potion is spent once however fast it is asked for, and not at all when it would be wasted", () => {
  const box = valley();
  const hero = box.hero(5, 5, { bag: { potion: 1 } });
  consume(box.world, hero, "potion");
  hero.health = 10;
  for (let again = 0; again < 5; again++) consume(box.world, hero, "potion");
  box.run(200);
  expect([hero.health, hero.shown.bag]).toEqual([160, {}]);
  expect(hero.maxHealth).toBe(HERO.health);
});

test("a gate admits only those who earned it and their party, and the arrow leads through it", () => {
  const portals = [{ name: "", cells: [{ x: 20, y: 5 }], toSpawn: "vault", gate: "vault" }];
  const spawns = [
    { name: "start", at: { x: 1, y: 1 } },
    { name: "vault", at: { x: 150, y: 5 } },
  ];
  const table = { name: "vault-lock", game: "tiles", opens: "vault", at: { x: 18, y: 8 } };
  const map = mapOf(200, 60, (x) => x === 100, { portals, spawns, tables: [table], places: [place("vault", 170, 5)] });
  const box = new Sandbox(map, 1, "labyrinth");
  const [solver, friend, stranger] = [
    box.hero(15, 5, { ...on("vault"), party: "p" }),
    box.hero(14, 5, { party: "p" }),
    box.hero(13, 5),
  ];
  puzzleSolved(box.world, solver, table);
  box.run(500);
  expect([questOf(solver.shown)?.id, solver.objective]).toEqual(["vault", { x: 20, y: 5 }]);
  for (const hero of [solver, friend, stranger]) box.go(hero, 25, 5);
  box.run(4000);
  expect([solver, friend, stranger].map((hero) => isOutsideGates(box.world, box.at(hero)))).toEqual([
    false,
    false,
    true,
  ]);
  expect([noticesOf(box), distance(box.at(stranger), { x: 25, y: 5 })]).toEqual([
    [{ type: "gate-shut", gate: "vault" }],
    0,
  ]);
});
