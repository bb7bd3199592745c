const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  sideCells: 2048,
  fileBytes: 128 * MEGABYTE,
  /** All tile layers together once unpacked, at four bytes a cell. */
  tileBytes: 256 * MEGABYTE,
  layers: 1024,
  tilesets: 1024,
  templates: 1024,
  groupDepth: 32,
  nestingDepth: 128,
  /** XML elements and polygon corners, or JSON objects and lists, in one file, tile data aside. */
  elements: 500_000,
  imageSidePixels: 16_384,
  imagePixels: 8192 * 8192,
  mapImagePixels: 16_384 * 16_384,
  /** The cells that a map's shapes cover, overlaps counted again. */
  shapeWork: 20_000_000,
} as const;

export function checkMapSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new Error(`a map of ${width}×${height} cells has no ground`);
  if (Math.max(width, height) > LIMITS.sideCells) {
    throw new Error(`the map is ${width}×${height} cells; the limit is ${LIMITS.sideCells}×${LIMITS.sideCells}`);
  }
}

export function checkUnpackedSize(cells: number): void {
  if (cells * 4 > LIMITS.tileBytes) {
    throw new Error(`the tiles unpack to ${megabytes(cells * 4)}; the limit is ${megabytes(LIMITS.tileBytes)}`);
  }
}

export function checkImageSize(width: number, height: number): void {
  if (Math.max(width, height) > LIMITS.imageSidePixels || width * height > LIMITS.imagePixels) {
    const limit = `${LIMITS.imageSidePixels} pixels a side and ${megapixels(LIMITS.imagePixels)}`;
    throw new Error(`the image is ${width}×${height} pixels; the limit is ${limit}`);
  }
}

export function megapixels(pixels: number): string {
  return `${pixels / MEGABYTE} megapixels`;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
