import { createGrid } from "@surefoot/nav";
import { expect, test } from "vitest";
import { PHYSICS } from "../rules.ts";
import { mapOf, Sandbox } from "../testing/sandbox.ts";
import { endOf } from "./motion.ts";
import { slideFrom } from "./slide.ts";

test.each([
  ["off", (x) => x < 10, PHYSICS.iceFriction, PHYSICS.groundFriction],
  ["onto", (x) => x >= 10, PHYSICS.groundFriction, PHYSICS.iceFriction],
])("a slide %s ice ends where each ground's own friction stops it", (_, isIce, before, after) => {
  const { world } = new Sandbox(mapOf(40, 5, undefined, { ice: createGrid(40, 5, isIce) }));
  const speedSquaredAtEdge = 12 ** 2 - 2 * before * 1.5;
  const slide = slideFrom(world, { x: 8, y: 2 }, { x: 1, y: 0 }, 12);
  expect(endOf(slide).x).toBeCloseTo(9.5 + speedSquaredAtEdge / (2 * after), 1);
});
