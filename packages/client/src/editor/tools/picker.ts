import { type Box, type MapObject, textProperty } from "@surefoot/maps";
import { classOfObject, pickStamp, pickTerrain, pickTile } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { markerTypeOf, type Supply } from "../workbench/supply.ts";
import { dragBox } from "./rectangle.ts";
import type { Gesture } from "./tool.ts";

function supplyLike(bench: Bench, object: MapObject): Supply | undefined {
  const type = markerTypeOf(classOfObject(bench.editor, object));
  const species = textProperty(object, "species");
  if (type) return { kind: species ? "creatures" : "markers", type, species };
  return object.gid ? { kind: "scenery", gid: object.gid } : undefined;
}

/** A single cell gives what is seen there, unless the palette is open at its tiles. A box gives a stamp of tiles. */
function supplyAt(bench: Bench, point: Point, box: Box): Supply | undefined {
  const { editor } = bench;
  if (box.width * box.height === 1 && bench.page.value !== "tiles") {
    const object = bench.canvas.objectAt(point);
    const terrain = pickTerrain(editor, box);
    const seen = (object && supplyLike(bench, object)) ?? (terrain && ({ kind: "terrain", terrain } as const));
    if (seen) return seen;
  }
  const layer = pickTile(editor, box)?.layer;
  if (!layer) return undefined;
  bench.layer.value = layer;
  return { kind: "tiles", stamp: pickStamp(editor, layer, box) };
}

export function picker(bench: Bench, point: Point): Gesture {
  return dragBox(bench, point, (box) => {
    const supply = supplyAt(bench, point, box);
    if (!supply) return;
    bench.take(supply);
    if (bench.tool.value === "picker") bench.tool.value = "brush";
  });
}
