import type { DecodedImage } from "../map-source.ts";

/** The picture in at most `count` colours: the commonest of its coarsened ones, each pixel taking the nearest. */
export function withFewColors({ width, height, data }: DecodedImage, count: number): DecodedImage {
  const coarse = new Uint32Array(data.map((value) => Math.round(value / 15) * 15).buffer);
  const uses = new Map<number, number>();
  for (const color of coarse) uses.set(color, (uses.get(color) ?? 0) + 1);
  const kept = [...uses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([color]) => color);
  const nearest = new Map(
    uses.keys().map((color) => [color, kept.reduce((a, b) => (difference(b, color) < difference(a, color) ? b : a))]),
  );
  return { width, height, data: new Uint8Array(coarse.map((color) => nearest.get(color) ?? color).buffer) };
}

function difference(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) sum += (((a >>> shift) & 255) - ((b >>> shift) & 255)) ** 2;
  return sum;
}
