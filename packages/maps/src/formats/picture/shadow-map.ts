import type { Point } from "@surefoot/nav";
import type { DecodedImage } from "../../map-source.ts";
import type { Cells } from "../text/cell-rows.ts";

/** One yellow patch: the cells that it covers and its bounds in pixels. */
export interface Patch {
  cells: Point[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const [WHITE, BLACK, YELLOW] = [0, 1, 2];
/** Mid-grey is as near to yellow as to black and white, so yellow must also be this much less blue than grey is. */
const LEAST_YELLOWNESS = 64;
const LEAST_PATCH_PIXELS = 8;

/** The nearest of the three colours for each pixel. What is transparent is ground. */
function classify({ width, height, data }: DecodedImage): Uint8Array {
  const colours = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < colours.length; pixel++, byte += 4) {
    const redGreen = data[byte] + data[byte + 1];
    const blue = data[byte + 2];
    if ((blue >= 128 && redGreen > 255) || data[byte + 3] < 128) continue;
    if (redGreen > 255 && redGreen - 2 * blue > 2 * LEAST_YELLOWNESS) colours[pixel] = YELLOW;
    else if (redGreen + blue <= 382) colours[pixel] = BLACK;
  }
  return colours;
}

/**
 * A cell is blocked by as many black pixels as half its side. A line 2 px wide puts four times that into every row
 * or column of cells it crosses, so its cells touch at least at their corners, which nobody can pass; specks do not.
 */
function findObstacles(colours: Uint8Array, { width, height }: DecodedImage, cellPixels: number): Cells {
  const [columns, rows] = [Math.ceil(width / cellPixels), Math.ceil(height / cellPixels)];
  const values = new Uint8Array(columns * rows);
  const columnOf = new Uint16Array(width).map((_, x) => x / cellPixels);
  const counts = new Uint32Array(columns);
  for (let row = 0; row < rows; row++) {
    const tall = Math.min(cellPixels, height - row * cellPixels);
    const band = colours.subarray(row * cellPixels * width, (row * cellPixels + tall) * width);
    counts.fill(0);
    for (let start = 0; start < band.length; start += width) {
      for (let x = 0; x < width; x++) counts[columnOf[x]] += band[start + x] & BLACK;
    }
    for (let column = 0; column < columns; column++) {
      const side = Math.min(tall, width - column * cellPixels);
      values[row * columns + column] = Number(counts[column] * 2 >= side);
    }
  }
  return { width: columns, height: rows, values };
}

/** Removes the patch at `seed` from `colours`, and returns it unless it is a speck. */
function takePatch(
  colours: Uint8Array,
  { width, height }: DecodedImage,
  seed: number,
  cellPixels: number,
): Patch | undefined {
  const columns = Math.ceil(width / cellPixels);
  const pixelsByCell = new Map<number, number>();
  const bounds = { left: width, top: height, right: 0, bottom: 0 };
  let total = 0;
  colours[seed] = WHITE;
  for (let front = [seed]; front.length > 0; ) {
    const next: number[] = [];
    for (const pixel of front) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const cell = Math.floor(y / cellPixels) * columns + Math.floor(x / cellPixels);
      pixelsByCell.set(cell, (pixelsByCell.get(cell) ?? 0) + 1);
      bounds.left = Math.min(bounds.left, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.right = Math.max(bounds.right, x + 1);
      bounds.bottom = Math.max(bounds.bottom, y + 1);
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let near = row * width + Math.max(x - 1, 0); near <= row * width + Math.min(x + 1, width - 1); near++) {
          if (colours[near] !== YELLOW) continue;
          colours[near] = WHITE;
          next.push(near);
        }
      }
    }
    total += front.length;
    front = next;
  }
  if (total < Math.min(LEAST_PATCH_PIXELS, cellPixels ** 2)) return undefined;
  const fullest = pixelsByCell.values().reduce((most, pixels) => Math.max(most, pixels));
  const cells = [...pixelsByCell]
    .filter(([, pixels]) => pixels * 3 > fullest)
    .map(([cell]) => ({ x: cell % columns, y: Math.floor(cell / columns) }));
  return { cells, ...bounds };
}

const MOST_PATCHES = 1024;

/** Patches come in reading order of their first cell, which JPEG noise does not change as it might their first pixel. */
export function readShadowMap(image: DecodedImage, cellPixels: number): { obstacles: Cells; patches: Patch[] } {
  const colours = classify(image);
  const patches: Patch[] = [];
  for (let seed = colours.indexOf(YELLOW); seed >= 0; seed = colours.indexOf(YELLOW, seed)) {
    const patch = takePatch(colours, image, seed, cellPixels);
    if (patch && patches.push(patch) > MOST_PATCHES) throw new Error(`the limit is ${MOST_PATCHES} yellow patches`);
  }
  const byReadingOrder = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;
  for (const { cells } of patches) cells.sort(byReadingOrder);
  patches.sort((a, b) => byReadingOrder(a.cells[0], b.cells[0]));
  return { obstacles: findObstacles(colours, image, cellPixels), patches };
}
