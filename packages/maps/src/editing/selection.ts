import { cellOf, type Point } from "@surefoot/nav";
import type { MapObject, ObjectLayer, TileLayer } from "../document.ts";
import { nextObjectId, tileLayersOf } from "../layers.ts";
import { boundsOf } from "../playable/shapes.ts";
import { type Box, moved } from "../scene/geometry.ts";
import { boxArea } from "./area.ts";
import type { MapEditor } from "./map-editor.ts";
import { addObjects, moveObjects, objectStep, removeObjects } from "./object-edits.ts";
import { pickStamp, type TileStamp } from "./painting.ts";
import { centreOf } from "./placed-objects.ts";
import { paintTerrain } from "./terrain/paint-terrain.ts";
import { groundTerrainOf } from "./terrain/read-terrain.ts";
import { writeTiles } from "./tile-writing.ts";

/** Some objects, and every tile layer's tiles within a box of cells. */
export interface Selection {
  box?: Box;
  objects: MapObject[];
}

/** A copy that can be pasted into the map that it came from, whose layers it names. */
export interface Clip {
  /** The top left cell of what was copied. */
  corner: Point;
  box: Box | undefined;
  tiles: { layer: TileLayer; stamp: TileStamp }[];
  objects: { layer: ObjectLayer; object: MapObject }[];
}

export function copySelection(editor: MapEditor, { box, objects }: Selection): Clip {
  const { left, top } = boundsOf(objects.map((object) => cellOf(centreOf(editor, object))));
  return {
    corner: box ?? { x: left, y: top },
    box,
    tiles: box ? tileLayersOf(editor.document).map((layer) => ({ layer, stamp: pickStamp(editor, layer, box) })) : [],
    objects: objects.map((object) => ({ layer: editor.layerOf(object), object: { ...object } })),
  };
}

/** A map with terrain gets its plain ground back where tiles are taken away. */
export function deleteSelection(editor: MapEditor, { box, objects }: Selection): void {
  removeObjects(editor, objects);
  if (!box) return;
  const ground = groundTerrainOf(editor);
  for (const layer of tileLayersOf(editor.document)) writeTiles(editor, layer, boxArea(box), () => 0);
  if (ground) paintTerrain(editor, ground, boxArea(box));
}

function pasteTiles(editor: MapEditor, { box, tiles }: Clip, by: Point): Box | undefined {
  if (!box) return undefined;
  const target = moved(box, by.x, by.y);
  for (const { layer, stamp } of tiles.filter((each) => editor.holds(each.layer))) {
    writeTiles(editor, layer, boxArea(target), (x, y) => stamp.gids[(y - target.y) * target.width + x - target.x]);
  }
  return target;
}

export function moveSelection(editor: MapEditor, { box, objects }: Selection, by: Point): Selection {
  if (by.x === 0 && by.y === 0) return { box, objects };
  const clip = copySelection(editor, { box, objects: [] });
  deleteSelection(editor, { box, objects: [] });
  moveObjects(editor, objects, by);
  return { box: pasteTiles(editor, clip, by), objects };
}

/** A copied animal follows the copy of its path, if that was copied with it. */
export function paste(editor: MapEditor, clip: Clip, corner: Point): Selection {
  const by = { x: corner.x - clip.corner.x, y: corner.y - clip.corner.y };
  const step = objectStep(editor, by);
  const originals = clip.objects.filter(({ layer }) => editor.holds(layer));
  const firstId = nextObjectId(editor.document);
  const newIds = new Map<unknown, number>(originals.map(({ object }, index) => [object.id, firstId + index]));
  const copies = originals.map(({ layer, object }) => {
    const properties = object.properties?.map((property) =>
      property.type === "object" ? { ...property, value: newIds.get(property.value) ?? property.value } : property,
    );
    return {
      layer,
      object: { ...object, ...(properties && { properties }), x: object.x + step.x, y: object.y + step.y },
    };
  });
  addObjects(editor, copies);
  return { box: pasteTiles(editor, clip, by), objects: copies.map(({ object }) => object) };
}
