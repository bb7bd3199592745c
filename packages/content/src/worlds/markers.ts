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

/** Something that the game reads from a map, rather than draws. */
export type Marker =
  | AnimalMarker
  | { type: "spawn"; name: string; at: Spot }
  | { type: "portal"; name: string; at: Spot; widthCells: number; toSpawn: string };

function pixelOf([x, y]: Spot): { x: number; y: number } {
  return { x: (x + 0.5) * TILE_PIXELS, y: (y + 0.5) * TILE_PIXELS };
}

function patrolShape(patrol: Patrol): object {
  if ("line" in patrol) return { x: 0, y: 0, polyline: patrol.line.map(pixelOf) };
  if ("loop" in patrol) return { x: 0, y: 0, polygon: patrol.loop.map(pixelOf) };
  const { centre, radii } = patrol;
  const [width, height] = radii.map((radius) => 2 * radius * TILE_PIXELS);
  return { ...pixelOf([centre[0] - radii[0], centre[1] - radii[1]]), width, height, ellipse: true };
}

/** A marker as Tiled objects: its own, and one for its patrol. */
export function markerObjects(marker: Marker, nextId: () => number): object[] {
  const common = { id: nextId(), type: marker.type };
  switch (marker.type) {
    case "spawn":
      return [{ ...common, name: marker.name, ...pixelOf(marker.at), point: true }];
    case "portal": {
      const { name, at, widthCells, toSpawn } = marker;
      const box = {
        ...pixelOf([at[0] - widthCells / 2, at[1] - 0.5]),
        width: widthCells * TILE_PIXELS,
        height: TILE_PIXELS,
      };
      return [{ ...common, name, ...box, properties: [{ name: "spawn", type: "string", value: toSpawn }] }];
    }
    case "animal": {
      const paths = marker.patrol
        ? [{ id: nextId(), name: `${marker.species} patrol`, ...patrolShape(marker.patrol) }]
        : [];
      const properties = [
        { name: "species", type: "string", value: marker.species },
        { name: "count", type: "int", value: marker.count },
        { name: "radius", type: "int", value: marker.radius },
        ...paths.map(({ id }) => ({ name: "patrol", type: "object", value: id })),
      ];
      return [{ ...common, ...pixelOf(marker.at), point: true, properties }, ...paths];
    }
  }
}
