import type { Grid, Point } from "@surefoot/nav";
import type { Layout } from "../projection.ts";

export interface Spawn {
  name: string;
  at: Point;
}

export interface Portal {
  name: string;
  cells: Point[];
  /** Undefined for this map. */
  toMap: string | undefined;
  /** The name of a spawn or of a portal; undefined for the first spawn. */
  toSpawn: string | undefined;
  /** The feat that a hero needs to pass. */
  gate: string | undefined;
}

export interface AnimalGroup {
  species: string;
  at: Point;
  count: number;
  radiusCells: number;
  patrol: { points: Point[]; closed: boolean } | undefined;
}

export interface Person {
  name: string;
  species: string;
  /** The host's own words. */
  says: string | undefined;
  at: Point;
  /** How far the person strolls. */
  radiusCells: number;
}

export interface Place {
  name: string;
  at: Point;
  radiusCells: number;
}

export interface PuzzleTable {
  name: string;
  game: "tiles" | "huarong";
  /** The feat that solving it earns. */
  opens: string | undefined;
  /** May be on an obstacle. */
  at: Point;
}

/** What the rules need of a map, as plain data in navigation cells. */
export interface PlayableMap {
  name: string | undefined;
  layout: Layout;
  grid: Grid;
  /** A set bit is a slippery cell. */
  ice: Grid | undefined;
  maxRoute: number | undefined;
  weather: string | undefined;
  /** All on free ground; at least one, unless there is no free ground. */
  spawns: Spawn[];
  portals: Portal[];
  animals: AnimalGroup[];
  people: Person[];
  places: Place[];
  tables: PuzzleTable[];
  mazeExit: Point | undefined;
}
