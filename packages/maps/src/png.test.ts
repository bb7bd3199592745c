import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { encodePng } from "./png.ts";

const rowOf = (pixels) => ({ width: pixels.length, height: 1, data: Uint8Array.from(pixels.flat()) });

test("few colours get a palette that keeps their transparency", () => {
  const picture = rowOf([
    [255, 128, 0, 255],
    [32, 64, 192, 128],
    [0, 0, 0, 0],
    [0, 0, 0, 255],
    [255, 255, 255, 64],
  ]);
  const decoded = decode(encodePng(picture));
  expect(decoded.palette).toHaveLength(5);
  expect(convertIndexedToRgb(decoded)).toEqual(picture.data);
});

test("more colours than a palette holds are all kept", () => {
  const picture = rowOf(Array.from({ length: 257 }, (_, x) => [0, x >> 8, x & 255, 255]));
  expect(decode(encodePng(picture)).data).toEqual(picture.data);
});
