import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packAtlas } from "./atlas.ts";
import { paintField } from "./flat.ts";
import { createPicture, drawPicture } from "./picture.ts";

test("every sprite can be cut back out of its atlas, with an empty pixel all round", async () => {
  const side = fc.integer({ min: 1, max: 20 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 20 }), (sizes) => {
      const sprites = sizes.map(([width, height], index) => paintField(width, height, () => index + 1));
      const { picture, frames } = packAtlas(sprites);
      frames.forEach(([x, y, width, height, ...origin], index) => {
        const [cut, expected] = [createPicture(width + 2, height + 2), createPicture(width + 2, height + 2)];
        drawPicture(cut, picture, 1 - x, 1 - y);
        drawPicture(expected, sprites[index], 1, 1);
        expect(Buffer.compare(cut.data, expected.data)).toBe(0);
        expect(origin).toEqual([sprites[index].originX, sprites[index].originY]);
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});
