import type { Point } from "@surefoot/nav";
import type { MapObject, ObjectLayer } from "../document.ts";
import { createObject } from "../formats/grid-document.ts";
import { toProperties } from "../formats/picture/picture-objects.ts";
import type { ObjectClass } from "../playable/marked-objects.ts";
import { boxOutline } from "../playable/shapes.ts";
import type { Box } from "../scene/geometry.ts";
import type { MapEditor } from "./map-editor.ts";
import { addObjects, layerNamed, objectStep, positionIn } from "./object-edits.ts";

function lineThrough(editor: MapEditor, layer: ObjectLayer, points: Point[], closed: boolean): Partial<MapObject> {
  const positions = points.map((point) => positionIn(editor, layer, point));
  const [start] = positions;
  return {
    ...start,
    [closed ? "polygon" : "polyline"]: positions.map(({ x, y }) => ({ x: x - start.x, y: y - start.y })),
  };
}

function shapeOver(editor: MapEditor, layer: ObjectLayer, { x, y, width, height }: Box): Partial<MapObject> {
  const { points } = boxOutline({ x: x - 0.5, y: y - 0.5, width, height });
  // A staggered map's objects are measured on the screen, where a box of cells is a diamond.
  if (editor.document.orientation === "staggered") return lineThrough(editor, layer, points, true);
  const size = objectStep(editor, { x: width, y: height });
  return { ...positionIn(editor, layer, points[0]), width: size.x, height: size.y };
}

export function addMarker(editor: MapEditor, fieldsIn: (layer: ObjectLayer) => Partial<MapObject>): MapObject {
  const layer = layerNamed(editor, ["markers", "objects"]);
  const object = createObject(fieldsIn(layer));
  addObjects(editor, [{ layer, object }]);
  return object;
}

/** On one cell it is a point, unless it is a portal. */
export function placeMarker(
  editor: MapEditor,
  type: ObjectClass,
  box: Box,
  name: string,
  values: Record<string, string | number>,
): MapObject {
  const isPoint = box.width * box.height === 1 && type !== "portal";
  const properties = toProperties(values);
  return addMarker(editor, (layer) => ({
    name,
    type,
    ...(isPoint ? { ...positionIn(editor, layer, box), point: true } : shapeOver(editor, layer, box)),
    ...(properties.length > 0 && { properties }),
  }));
}

export function placePath(editor: MapEditor, cells: Point[], closed: boolean, name: string): MapObject {
  return addMarker(editor, (layer) => ({ name, ...lineThrough(editor, layer, cells, closed) }));
}
