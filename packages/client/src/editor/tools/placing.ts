import { type Box, type MapObject, objectLayersOf } from "@surefoot/maps";
import { placeMarker, placeScenery } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import { speciesTitle } from "../palette/species.ts";
import type { Bench } from "../workbench/bench.ts";
import type { MarkerType } from "../workbench/supply.ts";

/** How far apart scenery stands where it is strewn. */
export const STREWN_CELLS = 3;

export function allObjects({ document }: Bench): MapObject[] {
  return objectLayersOf(document).flatMap(({ objects }) => objects);
}

/** Portals and patrols refer to objects by name. */
export function freshName(bench: Bench, stem: string): string {
  const taken = new Set(allObjects(bench).map(({ name }) => name));
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export function isOnMap({ editor }: Bench, cell: Point): boolean {
  const { x, y } = editor.projection.tileOfCell(cell);
  return x >= 0 && y >= 0 && x < editor.document.width && y < editor.document.height;
}

export function putScenery(bench: Bench, gid: number, cell: Point): void {
  const layer = bench.layer.value;
  placeScenery(bench.editor, gid, cell, layer?.type === "objectgroup" ? layer : undefined);
}

/** It is selected, so that the inspector shows what there is to say about it. */
export function putMarker(bench: Bench, { type, species }: { type: MarkerType; species?: string }, box: Box): void {
  // Players see a person's name.
  const name = type === "npc" && species ? speciesTitle(species) : freshName(bench, species ?? type);
  bench.selection.value = { objects: [placeMarker(bench.editor, type, box, name, species ? { species } : {})] };
}
