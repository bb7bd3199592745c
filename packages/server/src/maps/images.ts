import { type DecodedImage, decodeMeasured, greyWithAlphaToRgba, isGreyWithAlpha } from "@surefoot/maps";

export function decodeImage(bytes: Uint8Array): Promise<DecodedImage> {
  return decodeMeasured(bytes, async () => {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { Jimp } = await import("jimp");
    // Jimp goes first even so: it refuses a TIFF on which `utif2` alone would never end.
    const { bitmap, mime } = await Jimp.fromBuffer(file);
    if (mime !== "image/tiff") return bitmap;
    const { default: tiff } = await import("utif2");
    // @ts-expect-error: its types lack the option that skips maker notes, which Jimp has not checked.
    const [page] = tiff.decode(file, { parseMN: false });
    if (!isGreyWithAlpha(page)) return bitmap;
    tiff.decodeImage(file, page);
    return greyWithAlphaToRgba(page);
  });
}
