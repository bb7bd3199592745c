import type { Grid } from "@surefoot/nav";
import type { Layer, MapDocument } from "../document.ts";
import { allLayers } from "../layers.ts";
import type { MapSource } from "../map-source.ts";
import { originShift } from "../placement.ts";
import type { Content, Draft } from "./draft.ts";
import { imageContent } from "./image-content.ts";
import { ImageShelf } from "./image-shelf.ts";
import { lookOf, namedLevel, statedLevel } from "./layer-look.ts";
import { objectContents } from "./object-content.ts";
import { SpriteBook } from "./sprite-book.ts";
import { StampBook } from "./stamp-book.ts";
import type { TiledPlane } from "./tile-order.ts";

export interface DraftedLayers {
  drafts: Draft[];
  spriteBook: SpriteBook;
  stampBook: StampBook;
}

/** The layers that players can see, from the bottom up, and the art that they use. */
export async function draftLayers(
  document: MapDocument,
  source: MapSource,
  plane: TiledPlane,
  grid: Grid,
): Promise<DraftedLayers> {
  const spriteBook = new SpriteBook(document.tilesets, new ImageShelf(source));
  const stampBook = new StampBook(spriteBook, plane);
  const contentsOf = async (layer: Layer): Promise<(Content | undefined)[]> => {
    if (layer.type === "tilelayer") return [await stampBook.contentOf(layer, grid)];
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
