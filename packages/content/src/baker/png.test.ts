import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { paintField } from "./flat.ts";
import { encodePng } from "./png.ts";

test("few colours get a palette that keeps their transparency", () => {
  const inks = [0xff8000, [0x2040c0, 0.5], undefined, 0x000000, [0xffffff, 0.25]];
  const picture = paintField(5, 3, (x) => inks[x + 2]);
  const decoded = decode(encodePng(picture));
  expect(decoded.palette).toHaveLength(5);
  expect(convertIndexedToRgb(decoded)).toEqual(picture.data);
});

test("more colours than a palette holds are all kept", () => {
  const picture = paintField(257, 1, (x) => x + 128);
  expect(decode(encodePng(picture)).data).toEqual(picture.data);
});
