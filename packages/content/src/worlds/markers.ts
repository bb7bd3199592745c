import { TILE_PIXELS } from "../terrain/texel.ts";
import type { Spot } from "./areas.ts";

export type Patrol = { line: readonly Spot[] } | { loop: readonly Spot[] } | { centre: Spot; radii: Spot };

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

function pixelOf([x, y]: Spot): { x: number; y: number } {
  return { x: (x + 0.5) * TILE_PIXELS, y: (y + 0.5) * TILE_PIXELS };
}

function boxAround([x, y]: Spot, [reachX, reachY]: Spot): object {
  return { ...pixelOf([x - reachX, y - reachY]), width: 2 * reachX * TILE_PIXELS, height: 2 * reachY * TILE_PIXELS };
}

function patrolShape(patrol: Patrol): object {
  if ("line" in patrol) return { x: 0, y: 0, polyline: patrol.line.map(pixelOf) };
  if ("loop" in patrol) return { x: 0, y: 0, polygon: patrol.loop.map(pixelOf) };
  return { ...boxAround(patrol.centre, patrol.radii), ellipse: true };
}

function propertiesOf(values: Record<string, string | number>): object[] {
  return Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === "number" ? "int" : "string",
    value,
  }));
}

/** A marker as Tiled objects: its own, and one for its patrol. */
export function markerObjects(marker: Marker, nextId: () => number): object[] {
  const common = { id: nextId(), type: marker.type, name: marker.type === "animal" ? marker.species : marker.name };
  const point = { ...common, ...pixelOf(marker.at), point: true };
  switch (marker.type) {
    case "spawn":
      return [point];
    case "npc":
      return [{ ...point, properties: propertiesOf({ species: marker.species, radius: marker.radius }) }];
    case "place":
      return [{ ...common, ...boxAround(marker.at, [marker.radius, marker.radius]), ellipse: true }];
    case "portal": {
      const { type, name, at, widthCells, ...leads } = marker;
      return [{ ...common, ...boxAround(at, [widthCells / 2, 0.5]), properties: propertiesOf(leads) }];
    }
    case "animal": {
      const { species, count, radius, patrol } = marker;
      const paths = patrol ? [{ id: nextId(), name: `${species} patrol`, ...patrolShape(patrol) }] : [];
      const references = paths.map(({ id }) => ({ name: "patrol", type: "object", value: id }));
      return [{ ...point, properties: [...propertiesOf({ species, count, radius }), ...references] }, ...paths];
    }
  }
}
