import { createGrid, isBlocked } from "@surefoot/nav";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Cover, chooseCovers } from "./cover.ts";

test("exactly the obstacles are covered, and those that touch are covered alike", async () => {
  const box = fc.tuple(fc.nat(39), fc.nat(29), fc.nat(14), fc.nat(14));
  const property = fc.property(fc.array(box), (boxes) => {
    const grid = createGrid(40, 30, (x, y) =>
      boxes.some(([left, top, across, down]) => x >= left && y >= top && x <= left + across && y <= top + down),
    );
    const covers = chooseCovers(grid);
    const isRight = (cover, at) => {
      const neighbours = [at % 40 > 0 && covers[at - 1], covers[at - 40]].filter(Boolean);
      return isBlocked(grid, at % 40, Math.floor(at / 40))
        ? cover !== Cover.open && neighbours.every((other) => other === cover)
        : cover === Cover.open;
    };
    expect(covers.every(isRight)).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});

test.for([
  ["a stone", 1, 1, Cover.rock],
  ["a long wall", 35, 1, Cover.hedge],
  ["a block", 12, 8, Cover.roof],
  ["a mass that runs off the map", 99, 12, Cover.wood],
])("%s gets its own kind of cover", ([, across, down, cover]) => {
  const grid = createGrid(40, 30, (x, y) => x >= 2 && y >= 2 && x < 2 + across && y < 2 + down);
  expect(chooseCovers(grid)[2 * 40 + 2]).toBe(cover);
});
