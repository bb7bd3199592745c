import { distance, predictRoute } from "@surefoot/nav";
import { createMotion, positionAt, standing } from "@surefoot/world";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyGround, anyPoint, groundOf, isInObstacle } from "../testing/ground.ts";
import { Follower } from "./follower.ts";

const FRAME_MS = 16;

test("a body whose motion stays the same is drawn exactly on it", () => {
  const motion = createMotion({
    startMs: 0,
    speed: 5,
    points: [
      { x: 0, y: 0 },
      { x: 3, y: 0 },
    ],
  });
  const follower = new Follower(groundOf(["...."]).grid, 1, motion);
  for (let timeMs = 0; timeMs < 800; timeMs += FRAME_MS) {
    expect(follower.follow(motion, timeMs)).toEqual(positionAt(motion, timeMs));
  }
});

test("a walk that turns out to have started later slows the body down and does not turn it round", () => {
  const points = [
    { x: 0, y: 0 },
    { x: 9, y: 0 },
  ];
  const [foreseen, answered] = [0, 90].map((startMs) => createMotion({ startMs, speed: 5, points }));
  const follower = new Follower(groundOf([".........."]).grid, 1, foreseen);
  let lastX = -1;
  for (let timeMs = 0; timeMs < 1500; timeMs += FRAME_MS) {
    const { x } = follower.follow(timeMs < 300 ? foreseen : answered, timeMs);
    expect(x).toBeGreaterThan(lastX);
    lastX = x;
  }
  expect(follower.follow(answered, 1500)).toEqual(positionAt(answered, 1500));
});

test("however wrong the guess, the body catches up in small steps and never inside an obstacle", async () => {
  await fc.assert(
    fc.property(anyGround, anyPoint, anyPoint, fc.nat(1200), ({ grid }, guess, goal, answerMs) => {
      const [foreseen, answered] = [guess, goal].map((to) =>
        createMotion({ startMs: 0, speed: 8, points: predictRoute(grid, { x: 0, y: 0 }, to, 1000) }),
      );
      const follower = new Follower(grid, 1, foreseen);
      let last = follower.follow(foreseen, 0);
      for (let timeMs = FRAME_MS; timeMs < 9000; timeMs += FRAME_MS) {
        const at = follower.follow(timeMs < answerMs ? foreseen : answered, timeMs);
        if (isInObstacle(grid, at) || distance(at, last) > 0.5) throw new Error(JSON.stringify({ timeMs, last, at }));
        last = at;
      }
      expect(last).toEqual(positionAt(answered, 9000));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("a warp, or a long spell unwatched, is not smoothed over", () => {
  const [here, there] = [0, 7].map((x) => standing({ x, y: 0 }, 0));
  const follower = new Follower(groundOf(["........"]).grid, 1, here);
  follower.follow(here, 0);
  follower.letJump();
  expect(follower.follow(there, 16).x).toBe(7);
  expect(follower.follow(here, 60_000).x).toBe(0);
});
