import { Jimp } from "jimp";
import { expect, test } from "vitest";
import { decodeImage } from "./images.ts";

/** An uncompressed TIFF of one row, whose samples are grey and alpha in turn. */
function greyTiff(bits: number, samples: number[]) {
  const pixels = Buffer.from(samples.flatMap((sample) => (bits === 8 ? sample : [0x55, sample])));
  const tags = { 256: samples.length / 2, 257: 1, 258: bits, 259: 1, 262: 1, 273: 8, 277: 2, 279: pixels.length };
  const shorts = [8, ...Object.entries(tags).flatMap(([tag, value]) => [Number(tag), 3, 1, 0, value, 0]), 0, 0];
  const header = Buffer.of(0x49, 0x49, 42, 0, 8 + pixels.length, 0, 0, 0);
  return Buffer.concat([header, pixels, Buffer.from(Uint16Array.from(shorts).buffer)]);
}

test.each([8, 16])("a grey TIFF of %i bits keeps its transparency", async (bits) => {
  const { data } = await decodeImage(greyTiff(bits, [10, 255, 200, 0]));
  expect([...data]).toEqual([10, 10, 10, 255, 200, 200, 200, 0]);
});

test("an image that is cut short, or is larger than its header says, is called damaged", async () => {
  const image = new Jimp({ width: 8, height: 8, color: 0xff0000ff });
  await expect(decodeImage((await image.getBuffer("image/bmp")).subarray(0, 100))).rejects.toThrow("is damaged");
  const gif = await image.getBuffer("image/gif");
  gif.writeUInt16LE(4, 6);
  await expect(decodeImage(gif)).rejects.toThrow("is damaged");
});
