import type { Point } from "@surefoot/nav";
import type { MapObject, ObjectLayer } from "../document.ts";
import { createObject } from "../formats/grid-document.ts";
import { boundsOf } from "../playable/shapes.ts";
import { textProperty } from "../properties.ts";
import type { MapEditor } from "./map-editor.ts";
import { addObjects, layerNamed, objectStep, positionIn } from "./object-edits.ts";
import { layerOffsetOf } from "./placed-objects.ts";

/** A tile object that stands on the cell, nudged so that its footprint takes no more cells than it must. */
export function sceneryAt(editor: MapEditor, gid: number, cell: Point, layer?: ObjectLayer): MapObject {
  const { document, geometry } = editor;
  const { width = 0, height = 0, tileset } = geometry.findTile(gid) ?? {};
  const isSquare = document.orientation === "orthogonal";
  const hangsFromCorner =
    document.orientation !== "isometric" && (tileset?.objectalignment ?? "unspecified") === "unspecified";
  const object = createObject({ gid, width, height, ...positionIn(editor, layer, cell) });
  if (hangsFromCorner)
    Object.assign(object, { x: object.x - document.tilewidth / 2, y: object.y + document.tileheight / 2 });
  const offset = layerOffsetOf(editor, layer);
  const [footprint] = [...geometry.footprintOf(object, offset), ...geometry.footprintOf(object, offset, "clearing")];
  if (!footprint || !isSquare || hangsFromCorner) return object;
  const { left, top } = boundsOf(footprint.points);
  const toEdge = (line: number): number => Math.round(line + 0.5) - line - 0.5;
  const step = objectStep(editor, { x: toEdge(left), y: toEdge(top) });
  return { ...object, x: Math.round(object.x + step.x), y: Math.round(object.y + step.y) };
}

/** A tile whose `depth` is `ground`, such as a bridge, goes to a layer under the actors. */
export function placeScenery(editor: MapEditor, gid: number, cell: Point, chosen?: ObjectLayer): MapObject {
  const isFlat = textProperty(editor.geometry.findTile(gid)?.tile, "depth") === "ground";
  const layer = isFlat ? layerNamed(editor, ["bridges"], "ground") : (chosen ?? layerNamed(editor, ["scenery"]));
  const object = sceneryAt(editor, gid, cell, layer);
  addObjects(editor, [{ layer, object }]);
  return object;
}
