import { Entity, packAction, packHit, packMotion } from "@surefoot/protocol";
import { ABILITIES, createMotion, standing } from "@surefoot/world";
import { expect, test } from "vitest";
import { groundOf } from "../testing/ground.ts";
import { Cast } from "./cast.ts";

const wolf = { look: "wolf", ethereal: false, dangerous: true, radiusPaces: 1, walkPacesPerSecond: 2 } as const;

function watchWolf() {
  let othersMs = 0;
  const now = () => ({ heroMs: othersMs + 100, othersMs });
  const cast = new Cast({ actorId: 1, species: { wolf } }, groundOf([".........."]), now);
  const entity = new Entity().assign({ kind: "wolf", motion: packMotion(standing({ x: 0, y: 0 }, 0)) });
  cast.changed(2, entity);
  return {
    cast,
    patch: (fields) => cast.changed(2, entity.assign(fields)),
    skipTo(timeMs: number) {
      othersMs = timeMs;
    },
    /** Draws frames, and gives their cues. */
    playTo(timeMs: number) {
      const cues: string[] = [];
      for (; othersMs <= timeMs; othersMs += 10) {
        cast.advance(now());
        cues.push(...cast.cues.map(({ type }) => `${type} ${othersMs}`));
      }
      return cues;
    },
  };
}

const walk = (startMs, from, to) =>
  packMotion(createMotion({ startMs, speed: 10, points: [from, to].map((x) => ({ x, y: 0 })) }));
const bite = (startMs) => packAction({ name: "bite", startMs, aim: { x: 1, y: 0 } });

test("motions that arrive ahead of their time are played in turn", () => {
  const { cast, patch, playTo } = watchWolf();
  patch({ motion: walk(100, 0, 9) });
  patch({ motion: walk(300, 2, 0) });
  const places = [50, 200, 300, 400].map((timeMs) => playTo(timeMs) && cast.actors.get(2)!.at.x);
  expect(places).toEqual([0, 1, 2, 1]);
});

test("an action cues its start and its blow once each, and a wound shows with its hit", () => {
  const { cast, patch, playTo } = watchWolf();
  patch({ action: bite(100), hit: packHit({ atMs: 200, damage: 30 }), wounds: 10 });
  expect(playTo(190)).toEqual(["begins 100"]);
  expect(cast.actors.get(2)!.wounds).toBe(0);
  expect(playTo(2000)).toEqual(["hit 200", `blow ${100 + ABILITIES.bite.windUpMs}`]);
  expect(cast.actors.get(2)!.wounds).toBe(10);
});

test("an attacker turns to its aim even if no frame falls in the wind-up", () => {
  const { cast, patch, playTo, skipTo } = watchWolf();
  playTo(50);
  patch({ action: bite(100) });
  skipTo(110 + ABILITIES.bite.windUpMs);
  playTo(110 + ABILITIES.bite.windUpMs);
  expect(cast.actors.get(2)!.facing).toBe(0);
});

test("an action that is broken off has no blow", () => {
  const { patch, playTo } = watchWolf();
  patch({ action: bite(0) });
  playTo(50);
  patch({ action: "" });
  expect(playTo(2000)).toEqual([]);
});

test("after a hidden spell the scene is right at once, with nothing replayed and nobody left over", () => {
  const { cast, patch, playTo, skipTo } = watchWolf();
  playTo(100);
  for (let timeMs = 1000; timeMs < 600_000; timeMs += 1000) patch({ action: bite(timeMs), motion: walk(timeMs, 1, 5) });
  skipTo(601_000);
  cast.changed(3, new Entity().assign({ kind: "coin", motion: walk(0, 0, 1) }));
  cast.removed(3);
  expect([...cast.actors.keys()]).toEqual([2]);
  expect(playTo(601_000)).toEqual([]);
  expect(cast.actors.get(2)!.at.x).toBe(5);
});

test("whoever leaves the view fades out and is then forgotten", () => {
  const { cast, playTo } = watchWolf();
  playTo(1000);
  cast.removed(2);
  playTo(1200);
  expect(cast.actors.get(2)!.presence).toBeLessThan(1);
  playTo(1500);
  expect(cast.actors.size).toBe(0);
});
