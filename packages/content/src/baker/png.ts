import { encode } from "fast-png";
import type { Picture } from "./picture.ts";

const PALETTE_SIZE = 256;
const BEST_COMPRESSION = { zlib: { level: 9 } } as const;

/** Lossless: with a palette when the colours fit one, which makes the file about half the size. */
export function encodePng({ width, height, data }: Picture): Uint8Array {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  // Alpha is the top byte, so this puts translucent colours first, where fast-png's transparency chunk expects them.
  const colors = Uint32Array.from(new Set(pixels)).sort();
  if (colors.length > PALETTE_SIZE) return encode({ width, height, data }, BEST_COMPRESSION);

  const indexOf = new Map(Array.from(colors, (color, index) => [color, index]));
  const indices = new Uint8Array(pixels.map((color) => indexOf.get(color) ?? 0));
  const channels = colors[0] >>> 24 === 255 ? 3 : 4;
  const palette = Array.from(colors, (_, index) => [...new Uint8Array(colors.buffer, index * 4, channels)]);
  return encode({ width, height, data: indices, channels: 1, palette }, BEST_COMPRESSION);
}
