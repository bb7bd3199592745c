import { type Box, type MapObject, objectLayersOf } from "@surefoot/maps";
import { classOfObject, gidsOf, placeMarker, placeScenery } from "@surefoot/maps/editing";
import { isBlocked, type Point } from "@surefoot/nav";
import { speciesTitle } from "../palette/species.ts";
import { guide } from "../server/guide.ts";
import type { Bench } from "../workbench/bench.ts";
import type { MarkerType } from "../workbench/supply.ts";

/** How far apart scenery stands where it is strewn, in paces of 16 pixels. */
const STREWN_PACES = 4;

export function strewnCells({ editor }: Bench): number {
  return Math.max(2, Math.round(STREWN_PACES * editor.projection.cellsPerPace));
}

export function allObjects({ document }: Bench): MapObject[] {
  return objectLayersOf(document).flatMap(({ objects }) => objects);
}

/** A portal names the spawn or portal that it leads to. */
function freshName(bench: Bench, stem: string): string {
  const taken = new Set(allObjects(bench).map(({ name }) => name));
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** The names at which a portal can arrive on this map. */
export function ownArrivals(bench: Bench): string[] {
  const isArrival = (object: MapObject): boolean => ["spawn", "portal"].includes(classOfObject(bench.editor, object));
  return allObjects(bench)
    .filter(isArrival)
    .map(({ name }) => name);
}

/** Undefined if there is no such map. Under its own id, this map counts as it will be once published. */
export function arrivalsIn(bench: Bench, id: string): string[] | undefined {
  return id === bench.draft.project.name
    ? ownArrivals(bench)
    : guide.value?.maps.find((map) => map.id === id)?.arrivals;
}

export function isOnMap({ editor }: Bench, cell: Point): boolean {
  const { x, y } = editor.projection.tileOfCell(cell);
  return x >= 0 && y >= 0 && x < editor.document.width && y < editor.document.height;
}

export function putScenery(bench: Bench, gid: number, cell: Point): void {
  const layer = bench.layer.value;
  placeScenery(bench.editor, gid, cell, layer?.type === "objectgroup" ? layer : undefined);
}

/**
 * Gives a way to put any piece of the same kind where there is room, such as another of the willows: a wood of one
 * picture looks stamped.
 */
export function strewer(bench: Bench, gid: number): (cell: Point) => void {
  const { findTile } = bench.editor.geometry;
  const { tileset, tile } = findTile(gid) ?? {};
  const kin = tileset && tile?.type ? gidsOf(tileset).filter((other) => findTile(other)?.tile?.type === tile.type) : [];
  return (cell) => {
    if (isBlocked(bench.editor.grid, cell.x, cell.y) || !isOnMap(bench, cell)) return;
    putScenery(bench, kin[Math.floor(Math.random() * kin.length)] ?? gid, cell);
  };
}

/** It is selected, so that the inspector shows what there is to say about it. */
export function putMarker(bench: Bench, { type, species }: { type: MarkerType; species?: string }, box: Box): void {
  // Players see a person's name.
  const name = type === "npc" && species ? speciesTitle(species) : freshName(bench, species ?? type);
  bench.selection.value = { objects: [placeMarker(bench.editor, type, box, name, species ? { species } : {})] };
}
