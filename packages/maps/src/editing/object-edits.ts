import type { Point } from "@surefoot/nav";
import type { MapObject, ObjectLayer } from "../document.ts";
import { toProperties } from "../formats/picture/picture-objects.ts";
import { allLayers, nextObjectId } from "../layers.ts";
import { pixelToObject } from "../placement.ts";
import { lookOf, statedLevel } from "../scene/layer-look.ts";
import { addLayer } from "./layer-edits.ts";
import type { MapEditor } from "./map-editor.ts";
import { layerOffsetOf } from "./placed-objects.ts";

/** Objects get new ids, in order. */
export function addObjects(editor: MapEditor, added: { layer: ObjectLayer; object: MapObject }[]): void {
  let id = nextObjectId(editor.document);
  for (const { layer, object } of added) {
    object.id = id++;
    editor.apply({ kind: "presence", layer, object, index: layer.objects.length });
  }
  if (added.length > 0) editor.set(editor.document, { nextobjectid: id });
}

export function removeObjects(editor: MapEditor, objects: MapObject[]): void {
  for (const object of objects.filter((each) => editor.holds(each))) {
    const layer = editor.layerOf(object);
    editor.apply({ kind: "presence", layer, object, index: layer.objects.indexOf(object) });
  }
}

/** A step in cells as a step of objects' coordinates. */
export function objectStep({ document, projection }: MapEditor, by: Point): Point {
  const [from, to] = [{ x: 0, y: 0 }, by].map((point) => pixelToObject(document, projection.toPixel(point)));
  return { x: to.x - from.x, y: to.y - from.y };
}

export function moveObjects(editor: MapEditor, objects: MapObject[], by: Point): void {
  const step = objectStep(editor, by);
  for (const object of objects) editor.set(object, { x: object.x + step.x, y: object.y + step.y });
}

/** The highest shown layer that has one of these names and this depth, or else a new one with the first name. */
export function layerNamed(editor: MapEditor, names: string[], depth?: "ground"): ObjectLayer {
  const found = allLayers(editor.document.layers).findLast(
    (nested) =>
      nested.layer.type === "objectgroup" &&
      names.includes(nested.layer.name.toLowerCase()) &&
      lookOf(nested) &&
      (!depth || statedLevel(nested) === depth),
  );
  const fields = depth && { properties: toProperties({ depth }) };
  return (found?.layer as ObjectLayer | undefined) ?? addLayer(editor, "objectgroup", names[0], undefined, fields);
}

/** A point in cells, in the coordinates of a layer's objects. */
export function positionIn(editor: MapEditor, layer: ObjectLayer | undefined, point: Point): Point {
  const { x, y } = editor.projection.toPixel(point);
  const offset = layerOffsetOf(editor, layer);
  return pixelToObject(editor.document, { x: x - offset.x, y: y - offset.y });
}
