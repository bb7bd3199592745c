import type { Spot } from "./areas.ts";
import type { TiledMap } from "./tiled-map.ts";

type Patrol = { line: readonly Spot[] } | { loop: readonly Spot[] } | { centre: Spot; radii: Spot };

export interface AnimalMarker {
  type: "animal";
  species: string;
  at: Spot;
  count: number;
  radius: number;
  patrol?: Patrol;
}

/** Something that the game reads from a map, rather than draws. Fields are named as the map's properties are. */
export type Marker =
  | AnimalMarker
  | { type: "spawn"; name: string; at: Spot }
  | { type: "npc"; name: string; at: Spot; species: string; radius: number }
  | { type: "place"; name: string; at: Spot; radius: number }
  | { type: "portal"; name: string; at: Spot; widthCells: number; map?: string; spawn: string };

function addPatrol(map: TiledMap, name: string, patrol: Patrol): void {
  if ("line" in patrol) map.markPath(name, "polyline", patrol.line);
  else if ("loop" in patrol) map.markPath(name, "polygon", patrol.loop);
  else map.mark("", name, patrol.centre, {}, [2 * patrol.radii[0], 2 * patrol.radii[1]], { ellipse: true });
}

export function addMarker(map: TiledMap, marker: Marker): void {
  if (marker.type === "animal") {
    const { type, at, patrol, ...values } = marker;
    const pathName = `patrol from ${at}`;
    map.mark(type, marker.species, at, { ...values, ...(patrol && { patrol: pathName }) });
    if (patrol) addPatrol(map, pathName, patrol);
  } else if (marker.type === "place") {
    const { type, name, at, radius } = marker;
    map.mark(type, name, at, {}, [2 * radius, 2 * radius], { ellipse: true });
  } else if (marker.type === "portal") {
    const { type, name, at, widthCells, ...values } = marker;
    map.mark(type, name, at, values, [widthCells, 1]);
  } else {
    const { type, name, at, ...values } = marker;
    map.mark(type, name, at, values);
  }
}
