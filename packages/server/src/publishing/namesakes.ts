import { type HasImage, MapError, measureImage, parseTiledFile } from "@surefoot/maps";
import { companionNameOf } from "../maps/map-location.ts";

/** The tilesets, tiles and layers in a Tiled file, as it was saved. */
function partsOf(owner: object): HasImage[] {
  const { tilesets = [], tiles = [], layers = [] } = owner as Record<string, object[]>;
  return [...tilesets, ...tiles, ...layers].flatMap((part) => [part, ...partsOf(part)]);
}

/**
 * An author's own image may have the name of a shipped one, which must not be drawn in its place. The size that Tiled
 * remembers tells them apart. `shipped` has the images that the map named.
 */
export function refuseNamesakes(file: string, text: Uint8Array, shipped: Map<string, Uint8Array>): void {
  if (shipped.size === 0) return;
  const map = parseTiledFile(file, new TextDecoder().decode(text), "map") as object;
  for (const { image, imagewidth, imageheight } of partsOf(map)) {
    const bytes = image && shipped.get(companionNameOf(image));
    if (!bytes || !imagewidth || !imageheight) continue;
    const { width, height } = measureImage(bytes);
    if (width === imagewidth && height === imageheight) continue;
    const sizes = `it is ${imagewidth}×${imageheight} pixels, but the shipped image of that name is ${width}×${height}`;
    throw new MapError(file, `image "${image}"`, `${sizes}; store your own, and name it by its SHA-256`);
  }
}
