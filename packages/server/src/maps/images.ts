import { checkImageSize, type DecodedImage, measureImage } from "@surefoot/maps";

export async function decodeImage(bytes: Uint8Array): Promise<DecodedImage> {
  const { width, height } = measureImage(bytes);
  checkImageSize(width, height);
  const { Jimp } = await import("jimp");
  return (await Jimp.fromBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))).bitmap;
}
