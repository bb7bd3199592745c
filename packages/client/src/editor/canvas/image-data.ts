import type { DecodedImage } from "@surefoot/maps";

export function imageDataOf({ width, height, data }: DecodedImage): ImageData {
  return new ImageData(new Uint8ClampedArray(data), width, height);
}
