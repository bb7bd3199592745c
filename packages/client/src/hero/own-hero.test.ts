import { distance, Navigator, planRoute, prepareNavigation } from "@surefoot/nav";
import { Entity, packAction, packHit, packMotion, unpackMotion } from "@surefoot/protocol";
import { ABILITIES, createMotion, HERO, positionAt, standing, walkAlong } from "@surefoot/world";
import { expect, test } from "vitest";
import { Cast } from "../actors/cast.ts";
import { groundOf } from "../testing/ground.ts";
import { OwnHero } from "./own-hero.ts";

const ground = groundOf(["....#.......", "....#.......", "....#.......", "............"]);
const navigator = new Navigator(prepareNavigation(ground.grid));
const FRAME_MS = 10;

function play(maxRoute?: number) {
  let timeMs = 0;
  const now = () => ({ heroMs: timeMs, othersMs: timeMs - 250 });
  const cast = new Cast({ actorId: 1, species: {} }, ground, now);
  const entity = new Entity().assign({ kind: "hero", motion: packMotion(standing({ x: 2, y: 0 }, 0)) });
  cast.changed(1, entity);
  const sent = [];
  const channel = { send: (_type, message) => sent.push(message), heroMs: () => timeMs, isOpen: () => true };
  const hero = new OwnHero(cast.actors.get(1), channel, ground, maxRoute);
  cast.onHeroNews = (news) => hero.receive(news);
  cast.advance(now());
  const patch = (fields) => cast.changed(1, entity.assign(fields));
  return {
    hero,
    patch,
    /** As the server does, with its own search. */
    answerMove() {
      const { sequence, goal, atMs } = sent.shift();
      const from = positionAt(unpackMotion(entity.motion), atMs);
      const { route, outcome } = planRoute(navigator, from, goal, {});
      const motion = walkAlong(route, from, atMs, HERO.walkPacesPerSecond);
      patch({ sequence, outcome, motion: packMotion(motion) });
      return motion;
    },
    frames: (durationMs: number) =>
      Array.from({ length: durationMs / FRAME_MS }, () => {
        timeMs += FRAME_MS;
        cast.advance(now());
        return { timeMs, ...hero.actor.at, cues: cast.cues.map(({ type }) => type) };
      }),
  };
}

const walkTo = (x, y) => [{ goal: { x, y }, run: false }, "click"] as const;

test("the hero sets off on the next frame, and the answer repeats the prediction", () => {
  const { hero, frames, answerMove } = play();
  hero.move(...walkTo(8, 0));
  const foreseen = frames(300);
  const answered = answerMove();
  expect(distance(foreseen[0], { x: 2, y: 0 })).toBeGreaterThan(0);
  for (const frame of [...foreseen, ...frames(2500)]) {
    expect(distance(frame, positionAt(answered, frame.timeMs))).toBeLessThan(1e-9);
  }
  expect(hero.answer.value?.outcome).toBe("ok");
});

test("the answer to an older request does not drag the hero back", () => {
  const { hero, frames, answerMove } = play();
  hero.move(...walkTo(3, 3));
  frames(100);
  hero.move(...walkTo(0, 0));
  frames(100);
  answerMove();
  expect(frames(1000).at(-1)).toMatchObject({ x: 0, y: 0 });
  expect(hero.answer.value).toBeUndefined();
});

test("a refusal that leaves the server's motion unchanged still undoes the prediction", () => {
  const { hero, frames, patch } = play();
  hero.move(...walkTo(2, 3));
  frames(200);
  patch({ sequence: 1, outcome: "busy" });
  expect(frames(1000).at(-1)).toMatchObject({ x: 2, y: 0 });
});

test("a walk past the map's limit is not begun", () => {
  const { hero, frames } = play(5);
  hero.move(...walkTo(6, 0));
  expect(frames(200).at(-1)).toMatchObject({ x: 2, y: 0 });
});

test("a knock-back is taken even while a request is unanswered, and the walk goes on after it", () => {
  const { hero, frames, patch } = play();
  hero.move(...walkTo(3, 0));
  frames(20);
  const knock = createMotion({ startMs: 0, speed: 10, acceleration: -25, points: [2, 0].map((x) => ({ x, y: 0 })) });
  patch({ motion: packMotion(knock), hit: packHit({ atMs: 0, damage: 5 }) });
  expect(frames(380).at(-1)!.x).toBeLessThan(0.1);
  expect(frames(1000).at(-1)).toMatchObject({ x: 3, y: 0 });
});

test("an ability plays once and at once, and is not foreseen again until it has cooled down", () => {
  const { hero, frames, patch } = play();
  const aim = { x: 0, y: 3 };
  const cuesOf = (durationMs) => frames(durationMs).flatMap(({ cues }) => cues);
  hero.use("sweep", aim);
  expect(cuesOf(100)).toEqual(["begins"]);
  patch({ sequence: 1, outcome: "ok", action: packAction({ name: "sweep", startMs: 30, aim }) });
  expect(cuesOf(900)).toEqual(["blow"]);
  expect(hero.cooldownLeftMs("sweep")).toBe(ABILITIES.sweep.cooldownMs + 30 - 1000);
  hero.use("sweep", aim);
  expect(cuesOf(500)).toEqual([]);
});
