import { MAX_VIEW } from "@surefoot/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "./camera.ts";
import { zoomRangeOf } from "./zoom.ts";

const side = fc.integer({ min: 200, max: 7680 });
const anyDisplay = fc.record({
  width: side,
  height: side,
  pixelRatio: fc.constantFrom(0.8, 1, 1.25, 1.5, 2, 2.625, 3),
});
const LARGE = { pixelWidth: 8000, pixelHeight: 8000 };
const LAPTOP = { width: 1280, height: 720, pixelRatio: 1 };

test("at any size and zoom the view is within the limit, on a device pixel, and holds the hero still", async () => {
  const place = fc.double({ min: 2000, max: 6000, noNaN: true });
  await fc.assert(
    fc.property(anyDisplay, fc.double({ min: -5, max: 40, noNaN: true }), place, place, (display, wanted, x, y) => {
      const camera = new Camera(LARGE);
      camera.update(display, { x, y }, Infinity);
      camera.zoomTo(wanted);
      camera.update(display, { x, y }, 16);
      const { view, zoom } = camera;
      expect(Number.isInteger(zoom)).toBe(true);
      expect(Math.max(view.width, view.height)).toBeLessThanOrEqual(MAX_VIEW.longSide);
      expect(Math.min(view.width, view.height)).toBeLessThanOrEqual(MAX_VIEW.shortSide);
      expect(Math.round(x * zoom) - view.x * zoom).toBeCloseTo(Math.floor(display.width / 2));
      expect(Math.round(y * zoom) - view.y * zoom).toBeCloseTo(Math.floor(display.height / 2));
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("a desktop starts with about one screen, and a phone with figures large enough to tap", () => {
  const displays = [LAPTOP, { width: 1920, height: 1080, pixelRatio: 1 }, { width: 1170, height: 2532, pixelRatio: 3 }];
  const plainPhone = { width: 390, height: 844, pixelRatio: 1 };
  expect([...displays, plainPhone].map((display) => zoomRangeOf(display).usual)).toEqual([2, 3, 4, 2]);
});

test("the view stops at the map's edge, and a small map is centred", () => {
  const [large, small] = [LARGE, { pixelWidth: 100, pixelHeight: 60 }].map((map) => new Camera(map));
  for (const camera of [large, small]) camera.update(LAPTOP, { x: 10, y: 7990 }, Infinity);
  expect([large.view.x, large.view.y + large.view.height]).toEqual([0, 8000]);
  expect(small.centre.x).toBeCloseTo(50);
  expect(small.centre.y).toBeCloseTo(30);
});

test("a one-screen map stands still in a 16:9 window", () => {
  const camera = new Camera({ pixelWidth: 640, pixelHeight: 384 });
  for (const y of [20, 360]) {
    camera.update(LAPTOP, { x: 100, y }, Infinity);
    expect(camera.centre).toEqual({ x: 320, y: 192 });
  }
});

test("on a phone the top and the bottom of a map come out from under the interface", () => {
  const camera = new Camera({ pixelWidth: 640, pixelHeight: 384 });
  const heights = [0, 384].map((y) => {
    camera.update({ width: 780, height: 1600, pixelRatio: 2 }, { x: 100, y }, Infinity);
    return Math.round(camera.inWindow({ x: 100, y }).y);
  });
  expect(heights).toEqual([200, 600]);
});

test("a pan glides there, and the return ends exactly on the hero", () => {
  const camera = new Camera(LARGE);
  const hero = { x: 1000, y: 1000 };
  camera.update(LAPTOP, hero, Infinity);
  const home = camera.view;
  camera.pannedTo.value = { x: 5000, y: 1000 };
  camera.update(LAPTOP, hero, 16);
  expect(camera.centre.x).toBeGreaterThan(1000);
  expect(camera.centre.x).toBeLessThan(2000);
  camera.returnToHero();
  for (let frame = 0; frame < 90; frame++) camera.update(LAPTOP, hero, 16);
  expect(camera.view).toEqual(home);
});
