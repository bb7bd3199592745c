import { checkImageSize } from "./limits.ts";
import type { DecodedImage } from "./map-source.ts";
import { measureImage } from "./measure-image.ts";

/** A page of a TIFF, as the `utif2` package decodes it. */
interface TiffPage extends DecodedImage {
  /** 258 is the bits of each sample, 262 what the samples mean, and 277 how many a pixel has. */
  [tag: `t${number}`]: unknown;
}

const WHITE_IS_ZERO = 0;

/** Holds a decoder to the size in the image's header, by which all else has been reckoned. */
export async function decodeMeasured(bytes: Uint8Array, decode: () => Promise<DecodedImage>): Promise<DecodedImage> {
  const { width, height } = measureImage(bytes);
  checkImageSize(width, height);
  const image = await decode().catch(() => undefined);
  if (image?.width === width && image.height === height) return image;
  throw new Error("the image is damaged, or is stored in a way that cannot be read");
}

/** `utif2` drops the transparency of such a page, and at 16 bits takes it for further pixels. */
export function isGreyWithAlpha({ t258, t277 }: TiffPage): boolean {
  return Number(t277) === 2 && /^(8|16)\b/.test(String(t258));
}

export function greyWithAlphaToRgba({ width, height, data, t258, t262 }: TiffPage): DecodedImage {
  const sampleBytes = Number.parseInt(String(t258), 10) / 8;
  // The more significant byte of a sample comes last.
  const sample = (index: number): number => data[(index + 1) * sampleBytes - 1];
  const inversion = Number(t262) === WHITE_IS_ZERO ? 255 : 0;
  const rgba = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    rgba[4 * pixel] = rgba[4 * pixel + 1] = rgba[4 * pixel + 2] = sample(2 * pixel) ^ inversion;
    rgba[4 * pixel + 3] = sample(2 * pixel + 1);
  }
  return { width, height, data: rgba };
}
