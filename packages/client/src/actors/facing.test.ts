import { expect, test } from "vitest";
import { turnedToward } from "./facing.ts";

const origin = { x: 0, y: 0 };

test("directions run clockwise on screen from the east", () => {
  const ways = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ];
  for (let facing = 0; facing < 8; facing++) {
    expect(ways.map(([x, y]) => turnedToward(facing, origin, { x, y }))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  }
});

test("a heading on the border of two directions keeps whichever it had", () => {
  const border = { x: Math.cos(Math.PI / 8), y: -Math.sin(Math.PI / 8) };
  expect([0, 7].map((facing) => turnedToward(facing, origin, border))).toEqual([0, 7]);
});
