import { expect, test } from "vitest";
import { createGrid, setBlocked } from "../grid.ts";
import { Navigator } from "../navigator.ts";
import { seededRandom } from "../testing/grids.ts";
import { prepareNavigation } from "./prepare.ts";
import { openTables } from "./snapshot.ts";

const random = seededRandom(1);
const woods = createGrid(50, 40, () => random() < 0.1);

test("a used buffer that is large enough gives the same answers as a new one", () => {
  const used = new SharedArrayBuffer(1_000_001);
  new Uint8Array(used).fill(0xa5);
  expect(prepareNavigation(woods, used)).toBe(used);
  const [reused, fresh] = [new Navigator(used), new Navigator(prepareNavigation(woods))];
  for (let x = 0; x < 50; x++) {
    expect(reused.search({ x, y: 0 }, { x: 49 - x, y: 39 })).toEqual(fresh.search({ x, y: 0 }, { x: 49 - x, y: 39 }));
  }
});

test("a buffer that is too small is left alone", () => {
  const small = new SharedArrayBuffer(64);
  expect(prepareNavigation(woods, small)).not.toBe(small);
  expect(new Uint8Array(small).every((byte) => byte === 0)).toBe(true);
});

test("a snapshot does not follow later edits of its grid", () => {
  const grid = createGrid(3, 1);
  const navigator = new Navigator(prepareNavigation(grid));
  setBlocked(grid, 1, 0, true);
  expect(navigator.search({ x: 0, y: 0 }, { x: 2, y: 0 })!.cost).toBe(2);
});

test("jumps grow with the area even along diagonal avenues, where every corner sees every other", () => {
  const jumpsPerCell = (side) => {
    const avenues = createGrid(side, side, (x, y) => (x + y) % 8 === 0 && x % 2 === 0);
    return openTables(prepareNavigation(avenues)).jumps.length / side ** 2;
  };
  expect(jumpsPerCell(256)).toBeLessThan(jumpsPerCell(128) * 1.2);
});

test("a grid too long for packed cells is refused", () => {
  expect(() => prepareNavigation(createGrid(40_000, 1))).toThrow("40000×1 cells is longer than 32768 on a side");
});
