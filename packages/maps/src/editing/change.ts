import type { Layer, MapDocument, MapObject, ObjectLayer, TileLayer, Tileset } from "../document.ts";

/*
 * A change holds the other state of the part that it concerns. Swapping it with the document makes the edit and leaves
 * the change holding what was there before, so that swapping again undoes it.
 */

interface TileChange {
  kind: "tiles";
  layer: TileLayer;
  /** No index occurs twice. */
  indices: Uint32Array;
  gids: Uint32Array;
}

/** Puts the object into its layer if it is not there, and takes it out if it is. */
interface PresenceChange {
  kind: "presence";
  layer: ObjectLayer;
  object: MapObject;
  index: number;
}

interface ObjectChange {
  kind: "object";
  layer: ObjectLayer;
  object: MapObject;
  fields: Fields;
}

/** Layers and tilesets come and go as new values of the lists that hold them. */
interface StructureChange {
  kind: "structure";
  target: MapDocument | Layer | Tileset;
  fields: Fields;
}

/** Undefined stands for a field that is absent. */
type Fields = Record<string, unknown>;

export type Change = TileChange | PresenceChange | ObjectChange | StructureChange;

export function swap(change: Change): void {
  if (change.kind === "tiles") {
    const { layer, indices, gids } = change;
    for (let at = 0; at < indices.length; at++) {
      const former = layer.data[indices[at]];
      layer.data[indices[at]] = gids[at];
      gids[at] = former;
    }
  } else if (change.kind === "presence") {
    const { layer, object, index } = change;
    if (layer.objects[index] === object) layer.objects.splice(index, 1);
    else layer.objects.splice(index, 0, object);
  } else {
    const target = (change.kind === "object" ? change.object : change.target) as unknown as Fields;
    for (const [name, value] of Object.entries(change.fields)) {
      change.fields[name] = target[name];
      if (value === undefined) delete target[name];
      else target[name] = value;
    }
  }
}

/** The memory that its tiles take. All else is small. */
export function bytesOf(change: Change): number {
  const held = change.kind === "structure" ? Object.values(change.fields) : Object.values(change);
  return held.reduce((bytes: number, value) => bytes + (value instanceof Uint32Array ? value.byteLength : 0), 0);
}

/** Whether it changes no fields but these. */
export function touchesOnly(change: Change, names: string[]): boolean {
  return change.kind === "structure" && Object.keys(change.fields).every((name) => names.includes(name));
}
