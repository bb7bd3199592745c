import type { Point } from "@surefoot/nav";
import type { MapObject, ObjectLayer, TileLayer } from "../../document.ts";
import { boundsOf } from "../../playable/shapes.ts";
import type { Projection } from "../../projection.ts";
import { type Box, union } from "../../scene/geometry.ts";
import { boxBetween } from "../area.ts";
import { type Change, touchesOnly } from "../change.ts";
import type { MapEditor } from "../map-editor.ts";
import { layerOffsetOf } from "../placed-objects.ts";

/** What edits have done to a scene since it was last brought up to date. */
export class Staleness {
  /** For each layer, a box of tiles around those that have changed. */
  readonly tiles = new Map<TileLayer, Box>();
  readonly tileObjects = new Set<MapObject>();
  /** In map pixels, where those were and are. */
  readonly frames: Box[] = [];
  /** Layers, text, or something else that may show anywhere. */
  isWhole = false;

  note(editor: MapEditor, change: Change): void {
    if (change.kind === "tiles") {
      const box = tileBounds(change.indices, editor.document.width);
      this.tiles.set(change.layer, union(box, this.tiles.get(change.layer) ?? box));
    } else if (change.kind === "structure") {
      this.isWhole ||= !touchesOnly(change, ["nextobjectid", "nextlayerid"]);
    } else {
      const former = change.kind === "object" ? [{ ...change.object, ...change.fields }] : [];
      for (const object of [change.object, ...former]) {
        this.isWhole ||= object.text !== undefined;
        if (!object.gid) continue;
        this.tileObjects.add(change.object);
        this.frames.push(frameOf(editor, object, change.layer));
      }
    }
  }
}

function tileBounds(indices: Uint32Array, width: number): Box {
  let [left, right, first, last] = [Infinity, 0, Infinity, 0];
  for (let at = 0; at < indices.length; at++) {
    left = Math.min(left, indices[at] % width);
    right = Math.max(right, indices[at] % width);
    first = Math.min(first, indices[at]);
    last = Math.max(last, indices[at]);
  }
  return boxBetween({ x: left, y: Math.floor(first / width) }, { x: right, y: Math.floor(last / width) });
}

function frameOf(editor: MapEditor, object: MapObject, layer: ObjectLayer): Box {
  return pixelBounds(editor.projection, editor.geometry.outlineOf(object, layerOffsetOf(editor, layer)).points);
}

/** The box of map pixels around some points in cells. */
export function pixelBounds(projection: Projection, points: Point[]): Box {
  const { left, top, right, bottom } = boundsOf(points.map(projection.toPixel));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
