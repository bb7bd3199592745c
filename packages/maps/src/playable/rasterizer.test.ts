import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Rasterizer } from "./rasterizer.ts";

const coordinate = fc.integer({ min: 0, max: 160 }).map((sixteenths) => sixteenths / 16);
const point = fc.record({ x: coordinate, y: coordinate });

function overlapped(points, closed) {
  const cells = new Set<string>();
  new Rasterizer(20, 20).overlapped({ points, closed }, (x, y) => cells.add(`${x + 0},${y + 0}`));
  return cells;
}

test("a triangle takes every cell whose centre is in it, and none that is far from it", async () => {
  const property = fc.property(point, point, point, (...corners) => {
    const cells = overlapped(corners, true);
    const sides = corners.map((from, index) => [from, corners[(index + 1) % 3]]);
    const cross = ([a, b], x, y) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    const turn = Math.sign(cross(sides[0], corners[2].x, corners[2].y));
    fc.pre(turn !== 0);
    for (let y = 0; y <= 10; y++) {
      for (let x = 0; x <= 10; x++) {
        const depth = Math.min(
          ...sides.map(([a, b]) => (turn * cross([a, b], x, y)) / Math.hypot(b.x - a.x, b.y - a.y)),
        );
        if (depth >= 0) expect(cells).toContain(`${x},${y}`);
        if (depth < -0.9) expect(cells).not.toContain(`${x},${y}`);
      }
    }
  });
  await fc.assert(property, { seed: 7 });
});

test("the cells of a line hang together, so nobody slips through it", async () => {
  const property = fc.property(fc.array(point, { minLength: 1, maxLength: 4 }), (points) => {
    const cells = overlapped(points, false);
    const reached = new Set([...cells].slice(0, 1));
    for (const cell of reached) {
      const [x, y] = cell.split(",").map(Number);
      for (const near of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx},${y + dy}`))) {
        if (cells.has(near)) reached.add(near);
      }
    }
    expect(cells.size).toBeGreaterThan(0);
    expect(reached).toEqual(cells);
  });
  await fc.assert(property, { seed: 8, numRuns: 1000 });
});
