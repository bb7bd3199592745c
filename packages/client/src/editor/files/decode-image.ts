import { type DecodedImage, decodeMeasured, greyWithAlphaToRgba, isGreyWithAlpha } from "@surefoot/maps";
import { createCanvasContext } from "../../stage/canvas.ts";

/** Of all the formats, only a TIFF starts with its byte order: II or MM. */
function isTiff(bytes: Uint8Array): boolean {
  return /^(II|MM)/.test(String.fromCharCode(bytes[0], bytes[1]));
}

async function decodeTiff(bytes: Uint8Array): Promise<DecodedImage> {
  const { default: tiff } = await import("utif2");
  const file = bytes.slice().buffer;
  const [page] = tiff.decode(file);
  tiff.decodeImage(file, page);
  if (isGreyWithAlpha(page)) return greyWithAlphaToRgba(page);
  return { width: page.width, height: page.height, data: tiff.toRGBA8(page) };
}

async function decodeInBrowser(bytes: Uint8Array): Promise<DecodedImage> {
  // A colour profile would move a pixel off its colour key.
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = createCanvasContext(width, height, { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

export function decodeImage(bytes: Uint8Array): Promise<DecodedImage> {
  return decodeMeasured(bytes, () => (isTiff(bytes) ? decodeTiff(bytes) : decodeInBrowser(bytes)));
}
