import { join } from "node:path";
import { openMap } from "@surefoot/maps";
import { cellOf, distance, isBlocked } from "@surefoot/nav";
import { localSource } from "@surefoot/server/map-files";
import { stock } from "@surefoot/world";
import { bestiary, Sandbox } from "@surefoot/world/testing";
import { expect, test } from "vitest";
import { dist } from "./testing/game.ts";

test("over a simulated hour in the valley no animal enters an obstacle or sticks, and no species dies out", async () => {
  const { playable } = await openMap(join(dist, "worlds/valley.tmj"), localSource());
  const box = new Sandbox(playable, 1);
  box.tickMs = 100;
  expect(stock(box.world, { bestiary, wanderers: 0 })).toEqual([]);
  const animals = [...box.world.actors.values()].filter(({ person }) => !person);
  const kinds = new Set(animals.map(({ kind }) => kind));
  const lastSeen = new Map(animals.map((animal) => [animal, { at: box.at(animal), ms: 0 }]));
  const faults = new Set<string>();
  let deaths = 0;

  for (let second = 1; second <= 3600; second++) {
    box.run(1000);
    for (const animal of animals) {
      const at = box.at(animal);
      const { x, y } = cellOf(at);
      const last = lastSeen.get(animal)!;
      if (isBlocked(playable.grid, x, y)) faults.add(`${animal.kind} in the obstacle at ${x},${y}`);
      if (distance(at, last.at) > 0.5) Object.assign(last, { at, ms: box.world.nowMs });
      else if (box.world.nowMs - last.ms > 600_000) faults.add(`${animal.kind} stuck at ${x},${y}`);
      if (animal.health === 0) deaths++;
    }
    if (second % 60 === 0)
      expect(new Set(animals.filter(({ health }) => health > 0).map(({ kind }) => kind))).toEqual(kinds);
  }
  expect([...faults]).toEqual([]);
  expect(deaths).toBeGreaterThan(0);
});
