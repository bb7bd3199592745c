import { expect, test } from "vitest";
import { mapOf, Sandbox } from "../testing/sandbox.ts";

const patch = (left, top) => [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => ({ x: left + x, y: top + y })));
const portals = [
  { name: "west", cells: patch(10, 4), toMap: undefined, toSpawn: "east" },
  { name: "east", cells: patch(50, 4), toMap: undefined, toSpawn: "west" },
  { name: "away", cells: [{ x: 30, y: 15 }], toMap: "elsewhere", toSpawn: undefined },
];

function throughTheWestPortal() {
  const box = new Sandbox(mapOf(60, 20, undefined, { portals }));
  const hero = box.hero(2, 5);
  box.go(hero, 20, 5, { run: true });
  box.run(6000);
  return { box, hero };
}

test("walking into a portal leads to its other end, with no bounce back", () => {
  const { box, hero } = throughTheWestPortal();
  expect(box.at(hero)).toEqual({ x: 51, y: 5 });
  expect(hero.warps).toBe(1);
});

test("a click on the portal underfoot works it, and steering across it does not", () => {
  const { box, hero } = throughTheWestPortal();
  box.go(hero, 52, 6, { steered: true });
  box.run(1000);
  expect(box.at(hero)).toEqual({ x: 52, y: 6 });
  box.go(hero, 51, 5);
  box.run(100);
  expect(box.at(hero)).toEqual({ x: 11, y: 5 });
});

test("a portal to another map stops the hero and lists it for departure", () => {
  const box = new Sandbox(mapOf(60, 20, undefined, { portals }));
  const hero = box.hero(2, 15);
  box.go(hero, 58, 15, { run: true });
  box.run(10_000);
  expect(box.world.departures.get(hero)?.toMap).toBe("elsewhere");
  expect(Math.round(box.at(hero).x)).toBe(30);
});
