import { hasLineOfSight, snapToLattice } from "@surefoot/nav";
import { directionAt } from "@surefoot/world";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyGround, anyPoint, groundOf, isInObstacle } from "../testing/ground.ts";
import { steeringGoal } from "./steering.ts";

const { grid } = groundOf(["..#...", "..#...", "..#...", "......", "..#..."]);
const EAST = { x: 1, y: 0 };

/** Where pushing one way ends up. */
function push(from, direction) {
  let at = from;
  for (let step = 0; step < 50; step++) at = steeringGoal(grid, at, direction, 4) ?? at;
  return { x: Math.round(at.x), y: Math.round(at.y) };
}

test("open ground is crossed in a straight line", () => {
  expect(steeringGoal(grid, { x: 0, y: 3 }, EAST, 4)).toEqual({ x: 4, y: 3 });
});

test("a wall met head on stops the hero against it", () => {
  expect(push({ x: 0, y: 0 }, EAST)).toEqual({ x: 1, y: 0 });
});

test("a wall met at a slant is slid along, and its opening is taken", () => {
  expect(push({ x: 1, y: 0 }, directionAt(Math.PI / 4))).toEqual({ x: 5, y: 4 });
});

test("a corner that is only just caught is rounded", () => {
  expect(push({ x: 0, y: 2.3 }, EAST)).toEqual({ x: 5, y: 3 });
});

test("a goal is always in a straight free line, and never against the push", async () => {
  await fc.assert(
    fc.property(anyGround, anyPoint, fc.nat(23), (ground, position, turn) => {
      fc.pre(!isInObstacle(ground.grid, position));
      const from = snapToLattice(position);
      const direction = directionAt((turn * Math.PI) / 12);
      const goal = steeringGoal(ground.grid, position, direction, 4);
      if (!goal) return;
      expect(hasLineOfSight(ground.grid, from, goal)).toBe(true);
      expect((goal.x - from.x) * direction.x + (goal.y - from.y) * direction.y).toBeGreaterThan(-0.3);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
