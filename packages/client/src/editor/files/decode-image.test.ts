import tiff from "utif2";
import { expect, test } from "vitest";
import { decodeImage } from "./decode-image.ts";

test("a TIFF whose page names itself as the next one is read once", async () => {
  const data = Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255);
  const file = new DataView(tiff.encodeImage(data, 2, 1));
  const page = file.getUint32(4);
  file.setUint32(page + 2 + 12 * file.getUint16(page), page);
  expect(await decodeImage(new Uint8Array(file.buffer))).toEqual({ width: 2, height: 1, data });
});
