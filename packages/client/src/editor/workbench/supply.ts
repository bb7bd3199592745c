import type { Ink, Terrain, TileStamp } from "@surefoot/maps/editing";

const MARKER_TYPES = ["spawn", "portal", "animal", "npc", "puzzle", "place", "maze-exit"] as const;
export type MarkerType = (typeof MARKER_TYPES)[number];

/** What the drawing tools put on the map. */
export type Supply =
  | { kind: "terrain"; terrain: Terrain }
  | { kind: "tiles"; stamp: TileStamp }
  | { kind: "scenery"; gid: number }
  | { kind: "obstacles"; ink: Ink }
  | { kind: "markers" | "creatures"; type: MarkerType; species?: string };

/** Each kind has a page of the palette. */
export const SUPPLY_KINDS = ["terrain", "scenery", "tiles", "obstacles", "markers", "creatures"] as const;
export type SupplyKind = Supply["kind"];

export function oneTile(gid: number): Supply {
  return { kind: "tiles", stamp: { width: 1, height: 1, gids: [gid] } };
}

export function markerTypeOf(objectClass: string): MarkerType | undefined {
  return MARKER_TYPES.find((type) => type === objectClass);
}
