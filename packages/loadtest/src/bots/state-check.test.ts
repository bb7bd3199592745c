import { createGrid } from "@surefoot/nav";
import { packMotion } from "@surefoot/protocol";
import { createMotion } from "@surefoot/world";
import { expect, test } from "vitest";
import { differences, faults } from "./state-check.ts";

test("each way in which a decoded state can differ from the server's is named", () => {
  const truth = { 1: { kind: "deer", mood: 1 }, 2: { kind: "wolf" }, 3: { kind: "hero", hit: undefined } };
  expect([...differences({ ...truth, 3: { kind: "hero" } }, truth)]).toEqual([]);
  expect([...differences({ 1: { kind: "deer" }, 3: { kind: "hero", health: 9 }, 4: {} }, truth)]).toEqual([
    "mood differs",
    "an entity is missing",
    "health differs",
    "an entity should have gone",
  ]);
});

test("a route through a wall and a half-made entity are faults", () => {
  const grid = createGrid(5, 5, (x, y) => x === 2 && y < 4);
  const along = (y) =>
    packMotion(
      createMotion({
        startMs: 0,
        speed: 1,
        points: [
          { x: 0, y },
          { x: 4, y },
        ],
      }),
    );
  expect([...faults({ 1: { kind: "hero", motion: along(4) } }, grid)]).toEqual([]);
  expect([...faults({ 1: { kind: "hero", motion: along(1) }, 2: { mood: 1 } }, grid)]).toEqual([
    "a hero's route crosses an obstacle",
    "an entity has no kind or no motion",
  ]);
});
