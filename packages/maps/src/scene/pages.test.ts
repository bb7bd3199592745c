import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packPages } from "./pages.ts";
import { blankPicture, copyBox } from "./picture.ts";
import { picture } from "./testing/scenes.ts";

const side = fc.oneof({ weight: 8, arbitrary: fc.integer({ min: 1, max: 200 }) }, fc.integer({ min: 500, max: 1100 }));

test("every frame can be put together again from pages that any GPU takes", async () => {
  const property = fc.property(fc.array(fc.tuple(side, side), { minLength: 10, maxLength: 40 }), (sizes) => {
    const frames = sizes.map(([width, height], index) =>
      picture(width, height, (x, y) => (x < index ? [0, 0, 0, 0] : [x, y, index, 255])),
    );
    const { sprites, pages } = packPages(
      frames.map((frame) => ({ frames: [frame] })),
      new Set([0, 3, 4]),
    );
    expect(pages.every(({ width, height }) => width <= 1024 && height <= 1024)).toBe(true);
    for (const [index, frame] of frames.entries()) {
      const whole = blankPicture(frame.width, frame.height);
      for (const [page, x, y, width, height, left, top] of sprites[index].frames[0]) {
        copyBox(pages[page], { x, y, width, height }, whole, left, top);
      }
      expect(Buffer.compare(whole.data, frame.data)).toBe(0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
