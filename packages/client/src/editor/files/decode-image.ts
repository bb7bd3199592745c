import { type DecodedImage, decodeMeasured, greyWithAlphaToRgba, isGreyWithAlpha } from "@surefoot/maps";
import { createCanvasContext } from "../../stage/canvas.ts";

/** Of all the formats, only a TIFF starts with its byte order: II or MM. */
function isTiff(bytes: Uint8Array): boolean {
  return /^(II|MM)/.test(String.fromCharCode(bytes[0], bytes[1]));
}

async function decodeTiff(bytes: Uint8Array): Promise<DecodedImage> {
  const { default: tiff } = await import("utif2");
  const file = bytes.slice().buffer;
  // Only the first page is wanted, so the link to the next is cut: in a damaged file the pages can go round for ever.
  const view = new DataView(file);
  const isLittleEndian = view.getUint16(0) === 0x4949;
  const firstPage = view.getUint32(4, isLittleEndian);
  view.setUint32(firstPage + 2 + 12 * view.getUint16(firstPage, isLittleEndian), 0);
  // @ts-expect-error: its types lack the option that skips maker notes.
  const [page] = tiff.decode(file, { parseMN: false });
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
