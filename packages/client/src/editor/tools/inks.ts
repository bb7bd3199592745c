import { isObstacleLayer, type TileLayer, tileLayersOf } from "@surefoot/maps";
import { addLayer, type Ink, pictureOf, terrainsOf } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import { say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";

/** The chosen layer if it holds tiles, or else the highest that does, or else a new one. */
function tileLayerOf(bench: Bench): TileLayer {
  const chosen = bench.layer.value;
  if (chosen?.type === "tilelayer") return chosen;
  const layer =
    tileLayersOf(bench.document).findLast((other) => other.visible && !isObstacleLayer(other)) ??
    addLayer(bench.editor, "tilelayer", say("layers.tilelayer"));
  bench.layer.value = layer;
  return layer;
}

/** Undefined for a supply that is placed and not painted. A stamp of tiles repeats from `anchor`. */
export function inkOf(bench: Bench, anchor: Point): Ink | undefined {
  const { supply } = bench;
  if (supply?.kind === "terrain") return supply;
  if (supply?.kind === "tiles") return { ...supply, layer: tileLayerOf(bench), anchor };
  return supply?.kind === "obstacles" ? supply.ink : undefined;
}

/** What takes away the things of the palette's open page, unless those are objects. */
export function erasingInkOf(bench: Bench): Ink | undefined {
  const page = bench.page.value;
  if (page === "obstacles") return pictureOf(bench.document) ? { kind: "shadow", color: "ground" } : { kind: "free" };
  if (page === "tiles") return { kind: "erase", layer: tileLayerOf(bench) };
  const [lowest] = terrainsOf(bench.document);
  return page === "terrain" && lowest ? { kind: "terrain", terrain: lowest.set.usual } : undefined;
}
