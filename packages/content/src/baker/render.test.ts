import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bandOf, outlineOf, shade } from "./color.ts";
import { alphaAt, colorAt } from "./picture.ts";
import { render } from "./render.ts";
import { box, capsule, ellipsoid, finish, place, speck, sphere } from "./shapes.ts";
import { between, placementOf } from "./space.ts";
import { surfaceOf } from "./surfaces.ts";

const CLAY = 0xc08050;
const bare = (shapes) => finish(shapes, { outlined: false });

test("the camera looks down from 35 degrees, with the origin at the feet", () => {
  const sprite = render(bare(box([0, 0, 0], [20, 100, 100], CLAY)));
  // 100 sin 35° = 57.4 and 100 cos 35° = 81.9.
  expect(sprite).toMatchObject({ width: 20, height: 57 + 82, originX: 0, originY: 82 });
});

test("a quarter turn takes east to south", () => {
  const sprite = render(bare([sphere([40, 0, 0], 3, CLAY)]), { yaw: 90 });
  expect(sprite).toMatchObject({ width: 6, height: 6, originX: 3, originY: 3 - 23 });
});

test("a ball has four tones inside its outline, the lightest at the upper left", () => {
  const ball = render([sphere([0, 0, 0], 20, CLAY)]);
  const diagonal = Array.from({ length: ball.width }, (_, at) => at).filter((at) => alphaAt(ball, at, at) > 0);
  const tones = [...new Set(diagonal.map((at) => colorAt(ball, at, at)))];
  expect(new Set(tones)).toEqual(new Set([outlineOf(CLAY), ...[0, 1, 2, 3].map((band) => shade(CLAY, band))]));
  expect(colorAt(ball, 11, 8)).toBe(shade(CLAY, 3));
  expect(colorAt(ball, 32, 32)).toBe(shade(CLAY, 0));
  expect([-0.01, 0, 0.41, 0.42, 0.87, 0.88].map(bandOf)).toEqual([0, 1, 1, 2, 2, 3]);
});

test("shadows lean violet and highlights yellow", () => {
  const blueOverGreen = (color) => (color & 255) - ((color >> 8) & 255);
  expect(blueOverGreen(shade(0x808080, 0))).toBeGreaterThan(10);
  expect(blueOverGreen(shade(0x808080, 3))).toBeLessThan(-10);
});

test("the nearer shape hides the further, whichever is listed first", () => {
  const shapes = finish(
    [sphere([0, 0, 0], 9, 0xff0000), ...place([ellipsoid([0, 0, 0], [3, 4, 5], 0x0000ff)], { at: [0, 16, 11] })],
    { glows: true },
  );
  const sprite = render(shapes);
  expect(colorAt(sprite, sprite.originX, sprite.originY)).toBe(0x0000ff);
  expect(render(shapes.toReversed())).toEqual(sprite);
});

test("an eye shows from the front and not from behind", () => {
  const head = [speck([8, 0, 0], 0x000000, 1, 2), sphere([0, 0, 0], 8, CLAY)];
  const blackPixels = (yaw) =>
    new Uint32Array(render(head, { yaw }).data.buffer).filter((pixel) => pixel === 0xff000000).length;
  expect([blackPixels(90), blackPixels(270)]).toEqual([2, 0]);
});

test("a capsule's surface is that of many spheres along its axis", async () => {
  const coordinate = fc.integer({ min: -8, max: 8 });
  const point = fc.tuple(coordinate, coordinate, coordinate);
  const radius = fc.integer({ min: 1, max: 9 });
  await fc.assert(
    fc.property(point, point, radius, radius, point, (from, to, fromRadius, toRadius, [column, row]) => {
      const [x, y] = [column + 0.37, row + 0.21];
      const depths = Array.from({ length: 2001 }, (_, step) => {
        const centre = between(from, to, step / 2000);
        const reach = fromRadius + ((toRadius - fromRadius) * step) / 2000;
        return centre[2] + Math.sqrt(reach ** 2 - (x - centre[0]) ** 2 - (y - centre[1]) ** 2);
      });
      const surface = surfaceOf(capsule(from, to, fromRadius, toRadius, CLAY).geometry, placementOf({}));
      expect(surface.depthAt(x, y)).toBeCloseTo(Math.max(...depths.filter(Number.isFinite)), 1);
    }),
    { seed: 1, numRuns: 500 },
  );
});
