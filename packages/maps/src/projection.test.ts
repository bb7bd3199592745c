import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createProjection } from "./projection.ts";
import { anyLayout, outlineOf, tilesOf } from "./scene/testing/layouts.ts";

const fraction = fc.integer({ min: 1, max: 999 }).map((thousandths) => thousandths / 1000);

function isInside(polygon, { x, y }) {
  return polygon.every(([fromX, fromY], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX) > 1e-6;
  });
}

function pick(projection, pixel) {
  const { x, y } = projection.toPoint(pixel);
  const tile = projection.tileOfCell({ x: Math.round(x), y: Math.round(y) });
  return { x: tile.x + 0, y: tile.y + 0 };
}

test("the tile picked under any pixel is the one whose outline holds it", async () => {
  const property = fc.property(anyLayout, fraction, fraction, (layout, across, down) => {
    const projection = createProjection(layout);
    const pixel = { x: across * projection.pixelWidth, y: down * projection.pixelHeight };
    const holder = tilesOf(layout).find((tile) => isInside(outlineOf(layout, tile), pixel));
    fc.pre(holder !== undefined);
    expect(pick(projection, pixel)).toEqual(holder);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a hair inside each corner picks the tile, and a hair outside does not", async () => {
  const property = fc.property(anyLayout, (layout) => {
    const projection = createProjection(layout);
    for (const tile of tilesOf(layout)) {
      const centre = projection.toPixel(projection.cellOfTile(tile));
      for (const [x, y] of outlineOf(layout, tile)) {
        const toward = (share) => ({ x: centre.x + (x - centre.x) * share, y: centre.y + (y - centre.y) * share });
        expect(pick(projection, toward(0.999))).toEqual(tile);
        expect(pick(projection, toward(1.001))).not.toEqual(tile);
      }
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test("the grid and the page are the smallest that hold every tile", async () => {
  const property = fc.property(anyLayout, (layout) => {
    const projection = createProjection(layout);
    const range = (values) => [Math.min(...values) + 0, Math.max(...values)];
    const cells = tilesOf(layout).map(projection.cellOfTile);
    expect(cells.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
    expect(range(cells.map(({ x }) => x))).toEqual([0, projection.gridWidth - 1]);
    expect(range(cells.map(({ y }) => y))).toEqual([0, projection.gridHeight - 1]);
    const corners = tilesOf(layout).flatMap((tile) => outlineOf(layout, tile));
    expect(Math.max(...corners.map(([x]) => x))).toBe(projection.pixelWidth);
    expect(Math.max(...corners.map(([, y]) => y))).toBe(projection.pixelHeight);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test("a pace to the right is 16 pixels on every kind of map", async () => {
  const property = fc.property(anyLayout, (layout) => {
    const { toPoint, cellsPerPace } = createProjection(layout);
    const [from, to] = [toPoint({ x: 5, y: 7 }), toPoint({ x: 21, y: 7 })];
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(cellsPerPace);
  });
  await fc.assert(property, { seed: 4 });
});
