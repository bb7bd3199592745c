import { createProjection } from "@surefoot/maps";
import { createGrid, isBlocked, Navigator, prepareNavigation } from "@surefoot/nav";
import { Random } from "@surefoot/world";
import { expect, test } from "vitest";
import { standardGrid } from "../standard-map.ts";
import { Ground } from "./ground.ts";

function groundOf(grid, portals = []) {
  const { width, height } = grid;
  const projection = createProjection({ orientation: "orthogonal", width, height, tileWidth: 16, tileHeight: 16 });
  return new Ground(grid, projection, portals);
}

test("on the standard map, places are spread evenly, and goals are reachable and on the screen", () => {
  const grid = standardGrid();
  const navigator = new Navigator(prepareNavigation(grid));
  const ground = groundOf(grid);
  const random = new Random(1);
  const row = Array.from({ length: 512 }, (_, x) => ({ x, y: 256 }));
  const spawn = row.find((cell) => navigator.regionOf(cell) === navigator.largestRegion)!;
  const sixteenths = new Array(16).fill(0);
  for (let bot = 0; bot < 1600; bot++) {
    const place = ground.anywhere(spawn, random);
    const goal = ground.onScreen(place, place, random);
    sixteenths[(place.y >> 7) * 4 + (place.x >> 7)]++;
    expect(navigator.regionOf(place)).toBe(navigator.largestRegion);
    expect(navigator.search(place, goal)).toBeDefined();
    expect(Math.abs(goal.x - place.x)).toBeLessThanOrEqual(20);
    expect(Math.abs(goal.y - place.y)).toBeLessThanOrEqual(12);
  }
  expect(Math.min(...sixteenths)).toBeGreaterThan(65);
  const blocked = Array.from({ length: 512 * 512 }).filter((_, cell) => isBlocked(grid, cell % 512, cell >> 9));
  expect(blocked.length / 512 ** 2).toBeCloseTo(0.25, 2);
});

test("a hero shut in one cell is sent nowhere else", () => {
  const ground = groundOf(createGrid(200, 200, (x, y) => Math.max(Math.abs(x - 9), Math.abs(y - 9)) === 1));
  expect(ground.anywhere({ x: 9.25, y: 9 }, new Random(1))).toEqual({ x: 9, y: 9 });
});

test("goals keep off portals", () => {
  const ground = groundOf(createGrid(9, 1), [{ at: { x: 8, y: 0 }, radiusCells: 1 }]);
  const random = new Random(1);
  const columns = new Set(Array.from({ length: 200 }, () => ground.anywhere({ x: 0, y: 0 }, random).x));
  expect([...columns].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});
