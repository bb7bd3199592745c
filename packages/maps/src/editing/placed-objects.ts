import { cellOf, distance, type Point } from "@surefoot/nav";
import type { Layer, MapObject } from "../document.ts";
import { allLayers } from "../layers.ts";
import { objectToPixel } from "../placement.ts";
import { offsetOf } from "../playable/map-geometry.ts";
import { classOf } from "../playable/marked-objects.ts";
import { boundsOf, middleOf, type Outline } from "../playable/shapes.ts";
import type { Box } from "../scene/geometry.ts";
import { lookOf } from "../scene/layer-look.ts";
import { boxArea } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";

/** How near to a point or a line the pointer must be, in cells. */
const GRASP_CELLS = 0.75;

/** The objects of the layers that are shown, from the bottom up, each with its layer's offset. */
export function shownObjects({ document }: MapEditor): { object: MapObject; offset: Point }[] {
  return allLayers(document.layers).flatMap((nested) => {
    const offset = offsetOf(nested);
    const { layer } = nested;
    return layer.type === "objectgroup" && lookOf(nested) ? layer.objects.map((object) => ({ object, offset })) : [];
  });
}

export function layerOffsetOf({ document }: MapEditor, wanted: Layer | undefined): Point {
  const nested = allLayers(document.layers).find(({ layer }) => layer === wanted);
  return nested ? offsetOf(nested) : { x: 0, y: 0 };
}

/** In cells. */
export function outlineOf(editor: MapEditor, object: MapObject): Outline {
  return editor.geometry.outlineOf(object, layerOffsetOf(editor, editor.layerOf(object)));
}

/** In lower case, as the rules understand it. */
export function classOfObject({ geometry }: MapEditor, object: MapObject): string {
  return classOf(object, geometry.tileOf(object));
}

/** Where it stands, in cells: a picture at its anchor, a shape at its middle. */
export function centreOf(
  editor: MapEditor,
  object: MapObject,
  offset = layerOffsetOf(editor, editor.layerOf(object)),
): Point {
  if (!object.gid) return middleOf(editor.geometry.outlineOf(object, offset).points);
  const { x, y } = objectToPixel(editor.document, object);
  // An anchor on the lower edge of a cell belongs to that cell.
  return editor.projection.toPoint({ x: x + offset.x, y: y + offset.y - 0.5 });
}

export function objectsIn(editor: MapEditor, box: Box): MapObject[] {
  const { has } = boxArea(box);
  return shownObjects(editor).flatMap(({ object, offset }) => {
    const { x, y } = cellOf(centreOf(editor, object, offset));
    return has(x, y) ? object : [];
  });
}

function distanceToLine({ points, closed }: Outline, point: Point): number {
  return points.reduce((least, from, index) => {
    const to = points[index + 1] ?? (closed ? points[0] : from);
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const share = ((point.x - from.x) * runX + (point.y - from.y) * runY) / (runX ** 2 + runY ** 2 || 1);
    const along = Math.max(0, Math.min(1, share));
    return Math.min(least, distance(point, { x: from.x + along * runX, y: from.y + along * runY }));
  }, Infinity);
}

function encloses({ points, closed }: Outline, { x, y }: Point): boolean {
  const crossings = points.filter((from, index) => {
    const to = points[(index + 1) % points.length];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return closed && crossings.length % 2 === 1;
}

/**
 * What a click at the point means: a point or the edge of a shape before the frontmost picture, and that before the
 * smallest shape around it. `isPaintedAt` tells whether a tile object's picture is opaque there.
 */
export function objectAt(
  editor: MapEditor,
  point: Point,
  isPaintedAt: (object: MapObject, offset: Point) => boolean = () => true,
): MapObject | undefined {
  let best: { object: MapObject; rank: number; order: number } | undefined;
  const offer = (object: MapObject, rank: number, order: number): void => {
    if (!best || rank < best.rank || (rank === best.rank && order <= best.order)) best = { object, rank, order };
  };
  for (const { object, offset } of shownObjects(editor)) {
    const outline = editor.geometry.outlineOf(object, offset);
    const isInside = encloses(outline, point);
    if (object.gid) {
      if (isInside && isPaintedAt(object, offset)) offer(object, 2, -objectToPixel(editor.document, object).y);
      continue;
    }
    const gap = distanceToLine(outline, point);
    const { left, top, right, bottom } = boundsOf(outline.points);
    if (gap <= GRASP_CELLS) offer(object, outline.points.length === 1 ? 0 : 1, gap);
    else if (isInside) offer(object, 3, (right - left) * (bottom - top));
  }
  return best?.object;
}
