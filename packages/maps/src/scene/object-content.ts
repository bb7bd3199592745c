import type { Point } from "@surefoot/nav";
import type { MapDocument, MapObject, ObjectLayer } from "../document.ts";
import { objectToPixel, tileObjectBox } from "../placement.ts";
import type { FoundTile } from "../tiles.ts";
import { cssColor } from "./color.ts";
import type { Prop, PropContent, TextContent } from "./draft.ts";
import { type Box, chain, type Matrix, rotation, transformedBounds, translation } from "./geometry.ts";
import type { Label } from "./manifest.ts";
import type { SpriteBook } from "./sprite-book.ts";
import { fitTile } from "./tile-matrix.ts";

/** A layer's tile objects and its text. Shapes are notes for the rules, and are not drawn. */
export async function objectContents(
  document: MapDocument,
  layer: ObjectLayer,
  book: SpriteBook,
): Promise<(PropContent | TextContent)[]> {
  const shown = layer.objects
    .filter((object) => object.visible)
    .map((object) => ({ object, at: objectToPixel(document, object) }));
  if (layer.draworder !== "index") shown.sort((a, b) => a.at.y - b.at.y);
  const props: Prop[] = [];
  for (const { object } of shown) {
    const prop = await propOf(document, object, book);
    if (prop) props.push(prop);
  }
  const labels = shown.filter(({ object }) => object.text?.text).map(({ object, at }) => labelOf({ ...object, ...at }));
  return [
    ...(props.length > 0 ? [{ kind: "props" as const, props }] : []),
    ...(labels.length > 0 ? [{ kind: "text" as const, labels }] : []),
  ];
}

/** For an object whose anchor is at a pixel: to there from about the anchor, and from its tile's picture. */
export function objectMatrices(
  object: MapObject,
  at: Point,
  found: FoundTile,
  box: Box,
): { placing: Matrix; matrix: Matrix } {
  const placing = chain(rotation(object.rotation), translation(at.x, at.y));
  return { placing, matrix: chain(fitTile(found, object.gid ?? 0, box), placing) };
}

export async function propOf(document: MapDocument, object: MapObject, book: SpriteBook): Promise<Prop | undefined> {
  const { gid = 0 } = object;
  const found = book.findTile(gid);
  const sprite = await book.spriteOf(gid);
  if (!found || sprite === undefined) return undefined;
  const box = tileObjectBox(document, object, found);
  const { placing, matrix } = objectMatrices(object, objectToPixel(document, object), found, box);
  // The tileset's offset hangs a shadow or roots below the point on which the object stands.
  const overhang = ((found.tileset.tileoffset?.y ?? 0) * box.height) / found.height;
  const standing = transformedBounds({ ...box, y: box.y - overhang }, placing);
  return {
    object,
    sprite,
    matrix,
    bounds: transformedBounds(book.sprites[sprite].bounds, matrix),
    feet: standing.y + standing.height,
    opacity: object.opacity ?? 1,
  };
}

function labelOf({ x, y, width, height, rotation, text = {} }: MapObject): Label {
  return {
    x,
    y,
    width,
    height,
    rotation,
    text: String(text.text),
    fontFamily: String(text.fontfamily ?? "sans-serif"),
    pixelSize: Number(text.pixelsize) || 16,
    color: cssColor(String(text.color)) ?? "black",
    bold: Boolean(text.bold),
    italic: Boolean(text.italic),
    underline: Boolean(text.underline),
    strikeout: Boolean(text.strikeout),
    wrap: Boolean(text.wrap),
    halign: String(text.halign ?? "left"),
    valign: String(text.valign ?? "top"),
  };
}
