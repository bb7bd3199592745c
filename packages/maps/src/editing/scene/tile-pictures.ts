import type { Point } from "@surefoot/nav";
import type { MapObject } from "../../document.ts";
import type { DecodedImage } from "../../map-source.ts";
import { objectToPixel, tileObjectBox } from "../../placement.ts";
import { boxOutline, movedOutline, type Outline } from "../../playable/shapes.ts";
import { type Box, type Matrix, transformedBounds, untransform } from "../../scene/geometry.ts";
import { objectMatrices } from "../../scene/object-content.ts";
import { cropped, paintedBounds } from "../../scene/picture.ts";
import type { SpriteBook } from "../../scene/sprite-book.ts";
import type { MapEditor } from "../map-editor.ts";
import { layerOffsetOf } from "../placed-objects.ts";

const boundsByPicture = new WeakMap<DecodedImage, Box | undefined>();

function boundsOf(picture: DecodedImage): Box | undefined {
  const { width, height } = picture;
  if (!boundsByPicture.has(picture))
    boundsByPicture.set(picture, paintedBounds(picture, { x: 0, y: 0, width, height }));
  return boundsByPicture.get(picture);
}

/** A tile's picture without its transparent margins; undefined if that leaves nothing. */
export async function trimmedPicture(book: SpriteBook, gid: number): Promise<DecodedImage | undefined> {
  const picture = await book.pictureOf(gid);
  const bounds = picture && boundsOf(picture);
  return bounds && cropped(picture, bounds);
}

/** From the pixels of a tile object's picture to the map's. */
export function pictureMatrix({ document, geometry }: MapEditor, object: MapObject, offset: Point): Matrix | undefined {
  const found = geometry.tileOf(object);
  const { x, y } = objectToPixel(document, object);
  const at = { x: x + offset.x, y: y + offset.y };
  return found && objectMatrices(object, at, found, tileObjectBox(document, object, found)).matrix;
}

/** Whether a tile object's picture is solid at a point in cells. One that cannot be drawn is solid all over. */
export function isPaintedAt(
  editor: MapEditor,
  book: SpriteBook,
  object: MapObject,
  offset: Point,
  point: Point,
): boolean {
  const picture = book.knownPictureOf(object.gid ?? 0);
  const matrix = pictureMatrix(editor, object, offset);
  if (!picture || !matrix) return true;
  const pixel = editor.projection.toPixel(point);
  const { x, y } = untransform(matrix, pixel.x, pixel.y);
  return picture.data[(Math.floor(y) * picture.width + Math.floor(x)) * 4 + 3] > 0;
}

/** In cells: an object's shape, or the box around what a tile object paints, which may be far less than its frame. */
export function paintedOutline(editor: MapEditor, book: SpriteBook, object: MapObject): Outline {
  const offset = layerOffsetOf(editor, editor.layerOf(object));
  const picture = book.knownPictureOf(object.gid ?? 0);
  const [bounds, matrix] = [picture && boundsOf(picture), pictureMatrix(editor, object, offset)];
  if (!bounds || !matrix) return editor.geometry.outlineOf(object, offset);
  return movedOutline(boxOutline(transformedBounds(bounds, matrix)), editor.projection.toPoint);
}
