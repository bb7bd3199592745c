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
}

export interface AnimalGroup {
  species: string;
  at: Point;
  count: number;
  radiusCells: number;
  patrol: { points: Point[]; closed: boolean } | undefined;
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
  /** At least one, and all on free ground. */
  spawns: Spawn[];
  portals: Portal[];
  animals: AnimalGroup[];
  mazeExit: Point | undefined;
}
