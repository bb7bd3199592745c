import { expect, test } from "vitest";
import { addHero, removeHero, sheetOf } from "../heroes/hero.ts";
import { consume } from "../progress/earning.ts";
import { GRUDGE_MS, LOOT } from "../rules.ts";
import { mapOf, Sandbox } from "../testing/sandbox.ts";
import { hurt } from "./damage.ts";

const strike = (box, attacker, victim, damage, knockBack = 0) =>
  hurt(box.world, attacker, victim, { ability: "stone", damage, knockBack }, box.at(attacker));

test("loot waits for those who earned it, and only then for a bystander", () => {
  const box = new Sandbox(mapOf(40, 20));
  const [hunter, bystander] = [box.hero(2, 9), box.hero(20, 9)];
  strike(box, hunter, box.dummy("sheep", 20, 9), 999);
  box.run(LOOT.reservedMs - 1000);
  expect(bystander.shown.bag).toEqual({});
  box.run(2000);
  expect(bystander.shown.bag).toEqual({ meat: 1 });
});

test("a hero who wore a boss down is rewarded though another ends it long after", () => {
  const box = new Sandbox(mapOf(40, 20));
  const [first, last, tiger] = [box.hero(2, 9), box.hero(30, 9), box.dummy("tiger", 20, 9)];
  strike(box, first, tiger, 1500);
  box.run(GRUDGE_MS + 2000);
  strike(box, last, tiger, 9999);
  box.run(200);
  expect([first.shown.hunted, last.shown.hunted]).toEqual([1, 1]);
});

test("leaving and coming back wins no respite, and makes one hunter no more", () => {
  const box = new Sandbox(mapOf(40, 20));
  const [before, tiger] = [box.hero(18, 9), box.dummy("tiger", 20, 9)];
  strike(box, before, tiger, 10);
  before.readyAtMs.fireball = 6000;
  removeHero(box.world, before);
  const after = addHero(box.world, { ...before, id: box.world.newId() }, sheetOf(box.world, before));
  strike(box, after, tiger, 10);
  expect([tiger.maxHealth, after.graceUntilMs, after.readyAtMs]).toEqual([tiger.species.health, 0, { fireball: 6000 }]);
});

test("pressing for a potion again while the first takes effect spends no more", () => {
  const box = new Sandbox(mapOf(40, 20));
  const hero = box.hero(5, 5, { bag: { potion: 3 } });
  hero.health = 190;
  for (let again = 0; again < 3; again++) consume(box.world, hero, "potion");
  box.run(200);
  expect(hero.shown.bag).toEqual({ potion: 2 });
});

test("a dead hero who slides over a portal stays in the map", () => {
  const box = new Sandbox(
    mapOf(40, 20, undefined, { portals: [{ name: "", cells: [{ x: 11, y: 9 }], toMap: "away" }] }),
  );
  strike(box, box.dummy("bear", 8, 9), box.hero(10, 9), 999, 12);
  box.run(1000);
  expect(box.world.departures.size).toBe(0);
});
