import { cellOf, type Point } from "@surefoot/nav";
import type { MapDocument } from "../document.ts";
import { allLayers, objectLayersOf, tileLayersOf } from "../layers.ts";
import { checkMapSize, checkUnpackedSize } from "../limits.ts";
import { pixelToObject } from "../placement.ts";
import type { Box } from "../scene/geometry.ts";
import { boxArea } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";
import { removeObjects } from "./object-edits.ts";
import { centreOf } from "./placed-objects.ts";
import { paintTerrain } from "./terrain/paint-terrain.ts";
import { groundTerrainOf } from "./terrain/read-terrain.ts";
import { wholeGrid } from "./tile-writing.ts";

function cutOut(data: Uint32Array, { width, height }: MapDocument, box: Box): Uint32Array {
  const cut = new Uint32Array(box.width * box.height);
  const [left, right] = [Math.max(0, box.x), Math.min(width, box.x + box.width)];
  for (let y = Math.max(0, box.y); left < right && y < Math.min(height, box.y + box.height); y++) {
    cut.set(data.subarray(y * width + left, y * width + right), (y - box.y) * box.width + left - box.x);
  }
  return cut;
}

/** Starting on an odd row or column of a staggered map would swap the shifted ones with the others. */
function keepingStagger({ orientation, staggeraxis = "y", origin }: MapDocument, box: Box): Box {
  if (orientation !== "staggered") return box;
  const even = (axis: "x" | "y"): number => box[axis] - (origin || axis === staggeraxis ? box[axis] & 1 : 0);
  return { ...box, x: even("x"), y: even("y") };
}

/** A finite map's objects and images are measured from its corner, so they must follow their tiles. */
function shiftContents(editor: MapEditor, pixelsBy: Point, objectsBy: Point): void {
  for (const { layer } of allLayers(editor.document.layers)) {
    if (layer.type === "imagelayer" && (pixelsBy.x || pixelsBy.y)) {
      editor.set(layer, { offsetx: (layer.offsetx ?? 0) + pixelsBy.x, offsety: (layer.offsety ?? 0) + pixelsBy.y });
    }
    for (const object of layer.type === "objectgroup" ? layer.objects : []) {
      editor.set(object, { x: object.x + objectsBy.x, y: object.y + objectsBy.y });
    }
  }
}

/**
 * The new map is a box of the old one's tiles, which may reach beyond them. New cells get the map's ground terrain, and
 * objects on cells that are cut off go with them. Throws if the map would pass its limits.
 */
export function resizeMap(editor: MapEditor, wanted: Box): void {
  const { document } = editor;
  const box = keepingStagger(document, wanted);
  const { width, height } = box;
  if (![box.x, box.y, width, height].every(Number.isInteger)) throw new Error("a map's size is in whole cells");
  checkMapSize(width, height);
  checkUnpackedSize(width * height * tileLayersOf(document).length);
  const ground = groundTerrainOf(editor);
  const [before, after] = [boxArea({ x: 0, y: 0, width: document.width, height: document.height }), boxArea(box)];
  const cutOff = objectLayersOf(document).flatMap(({ objects }) =>
    objects.filter((object) => {
      const { x, y } = editor.projection.tileOfCell(cellOf(centreOf(editor, object)));
      return before.has(x, y) && !after.has(x, y);
    }),
  );
  removeObjects(editor, cutOff);

  const placeOf = (tile: Point): { pixel: Point; position: Point } => {
    const pixel = editor.projection.toPixel(editor.projection.cellOfTile(tile));
    return { pixel, position: pixelToObject(document, pixel) };
  };
  const from = placeOf(box);
  for (const layer of tileLayersOf(document)) editor.set(layer, { data: cutOut(layer.data, document, box) });
  const { origin } = document;
  editor.set(document, { width, height, origin: origin && { x: origin.x + box.x, y: origin.y + box.y } });
  const to = placeOf({ x: 0, y: 0 });
  const step = (a: Point, b: Point): Point => ({ x: b.x - a.x, y: b.y - a.y });
  if (!origin) shiftContents(editor, step(from.pixel, to.pixel), step(from.position, to.position));

  const { projection } = editor;
  const isNew = (x: number, y: number): boolean => {
    const tile = projection.tileOfCell({ x, y });
    return !before.has(tile.x + box.x, tile.y + box.y);
  };
  if (ground) paintTerrain(editor, ground, { box: wholeGrid(editor), has: isNew });
}
