import type { Point } from "@surefoot/nav";
import type { CutLayers } from "./cut-layers.ts";
import { type Box, moved } from "./geometry.ts";
import type { Sprite } from "./manifest.ts";
import { packPages } from "./pages.ts";
import type { ScenePicture } from "./picture.ts";
import { pagesOf, regionsIn } from "./placements.ts";
import type { LooseSprite } from "./sprite-book.ts";

/** About the start: a screen, and as much around it as the browser asks for in advance. */
const FIRST_SIGHT: Box = { x: -640, y: -512, width: 1280, height: 1024 };

/** Packs the sprites so that what shows at the start can be fetched without the rest, and tells each region its pages. */
export function packArt(
  { content, layers, spritesByRegion }: CutLayers,
  loose: LooseSprite[],
  start: Point,
): { sprites: Sprite[]; pages: ScenePicture[] } {
  const { x, y } = content.projection.toPixel(start);
  const near = layers.flatMap((layer) =>
    layer.kind === "tiles" || layer.kind === "props" ? regionsIn(content, layer, moved(FIRST_SIGHT, x, y)) : [],
  );
  const packed = packPages(loose, new Set(near.flatMap((region) => spritesByRegion.get(region) ?? [])));
  const pagesBySprite = packed.sprites.map(pagesOf);
  for (const [region, used] of spritesByRegion)
    region.pages = [...new Set(used.flatMap((sprite) => pagesBySprite[sprite]))];
  return packed;
}
