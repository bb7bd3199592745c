import { encode } from "fast-png";
import type { DecodedImage } from "./map-source.ts";

export const PALETTE_SIZE = 256;

/** A picture's colours, or enough of them to tell that they fit no palette. */
export function colorsOf({ width, height, data }: DecodedImage): Set<number> {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const colors = new Set<number>();
  for (let at = 0; at < pixels.length && colors.size <= PALETTE_SIZE; at++) {
    if (pixels[at] !== pixels[at - 1]) colors.add(pixels[at]);
  }
  return colors;
}

/** Lossless: with a palette when the colours fit one, which makes the file about half the size. */
export function encodePng({ width, height, data }: DecodedImage, level: 6 | 9 = 6): Uint8Array {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const seen = colorsOf({ width, height, data });
  if (seen.size > PALETTE_SIZE) return encode({ width, height, data }, { zlib: { level } });
  // Alpha is the top byte, so this puts translucent colours first, where fast-png's transparency chunk expects them.
  const colors = Uint32Array.from(seen).sort();
  const indexOf = new Map(Array.from(colors, (color, index) => [color, index]));
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    indices[at] = pixels[at] === pixels[at - 1] ? indices[at - 1] : (indexOf.get(pixels[at]) ?? 0);
  }
  const channels = colors[0] >>> 24 === 255 ? 3 : 4;
  const palette = Array.from(colors, (_, index) => [...new Uint8Array(colors.buffer, index * 4, channels)]);
  return encode({ width, height, data: indices, channels: 1, palette }, { zlib: { level } });
}
