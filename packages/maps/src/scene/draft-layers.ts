import type { Grid } from "@surefoot/nav";
import type { Layer, MapDocument, Tileset } from "../document.ts";
import { dress } from "../dressing/dress.ts";
import { allLayers } from "../layers.ts";
import type { MapSource } from "../map-source.ts";
import { originShift } from "../placement.ts";
import { TileCensus } from "../tile-census.ts";
import type { Content, Draft } from "./draft.ts";
import { imageContent } from "./image-content.ts";
import { ImageShelf } from "./image-shelf.ts";
import { lookOf, namedLevel, statedLevel } from "./layer-look.ts";
import { objectContents } from "./object-content.ts";
import { SpriteBook } from "./sprite-book.ts";
import { StampBook } from "./stamp-book.ts";
import type { TiledPlane } from "./tile-order.ts";

/** The art that a map uses. */
export interface ArtBooks {
  spriteBook: SpriteBook;
  stampBook: StampBook;
}

export interface DraftedLayers extends ArtBooks {
  drafts: Draft[];
}

export function openBooks(tilesets: Tileset[], shelf: ImageShelf, plane: TiledPlane): ArtBooks {
  const spriteBook = new SpriteBook(tilesets, shelf);
  return { spriteBook, stampBook: new StampBook(spriteBook, plane) };
}

/** The layers that players can see, from the bottom up. Their art is added to the books. */
export async function draftLayers(
  document: MapDocument,
  { spriteBook, stampBook }: ArtBooks,
  plane: TiledPlane,
  grid: Grid,
  census = new TileCensus(),
): Promise<DraftedLayers> {
  const contentsOf = async (layer: Layer): Promise<(Content | undefined)[]> => {
    if (layer.type === "tilelayer") return [await stampBook.contentOf(layer, census.gidsIn(layer), grid)];
    if (layer.type === "imagelayer") return [await imageContent(layer, spriteBook)];
    return layer.type === "objectgroup" ? objectContents(document, layer, spriteBook) : [];
  };

  const drafts: Draft[] = [];
  for (const nested of allLayers(document.layers)) {
    const look = lookOf(nested);
    if (!look) continue;
    if (nested.layer.type === "imagelayer") {
      const shift = originShift(document);
      look.offset = { x: look.offset.x + shift.x, y: look.offset.y + shift.y };
    }
    const levels = { statedLevel: statedLevel(nested), namedLevel: namedLevel(nested) };
    for (const content of await contentsOf(nested.layer)) {
      if (content) drafts.push({ content, look: { ...look, level: "ground" }, ...levels });
    }
  }
  settleLevels(drafts, plane.renderOrder);
  return { drafts, spriteBook, stampBook };
}

/** The game's own art, under whatever text the map has. */
export async function draftDressed(
  own: DraftedLayers,
  document: MapDocument,
  grid: Grid,
  shipped: MapSource,
  plane: TiledPlane,
): Promise<DraftedLayers> {
  const art = await dress({ grid, layout: plane.layout }, shipped);
  const books = openBooks(art.tilesets, new ImageShelf(shipped), plane);
  const drafted = await draftLayers({ ...document, ...art }, books, plane, grid);
  return { ...drafted, drafts: [...drafted.drafts, ...own.drafts] };
}

/** Puts each layer under, among or over the actors, keeping the order in which Tiled paints the layers. */
function settleLevels(drafts: Draft[], renderOrder: string): void {
  let isOverhead = false;
  for (const [index, { content, look, statedLevel, namedLevel }] of drafts.entries()) {
    // The lowest layer is the ground whatever it is called.
    const level = statedLevel ?? (index > 0 ? namedLevel : undefined);
    const scrollsWithMap = look.parallax.x === 1 && look.parallax.y === 1;
    if (level) look.level = level;
    else if (content.kind === "props" && scrollsWithMap) look.level = "sorted";
    else if (isOverhead) look.level = "above";
    if (look.level === "sorted" && (content.kind === "image" || content.kind === "text")) look.level = "ground";
    if (look.level === "above" && !statedLevel) isOverhead = true;
  }
  // The highest layers may leave the ground: nothing that stays there is painted after them.
  for (const { content, look, statedLevel } of drafts.slice(1).reverse()) {
    if (look.level !== "ground" || statedLevel || content.kind === "text") continue;
    if (look.parallax.x > 1 || look.parallax.y > 1) look.level = "above";
    else if (content.kind === "tiles" && content.stands() && !renderOrder.endsWith("up")) look.level = "sorted";
    else break;
  }
}
