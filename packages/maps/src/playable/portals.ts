import { type Grid, isBlocked, type Point } from "@surefoot/nav";
import { textProperty } from "../properties.ts";
import type { MarkedObject, Warn } from "./marked-objects.ts";
import type { PlayableMap, Portal } from "./playable-map.ts";
import type { Rasterizer } from "./rasterizer.ts";

/** Each cell of a portal is an object that every thread copies, so it costs as much as this many obstacle cells. */
const CELL_WORK = 100;

export function derivePortal(object: MarkedObject, rasterizer: Rasterizer, grid: Grid, warn: Warn): Portal {
  const cells = new Map<number, Point>();
  const add = (x: number, y: number): void => {
    rasterizer.spend(CELL_WORK);
    if (!isBlocked(grid, x, y)) cells.set(y * grid.width + x, { x: x + 0, y: y + 0 });
  };
  rasterizer.inside(object.outline, add);
  if (cells.size === 0) rasterizer.overlapped(object.outline, add);
  if (cells.size === 0) warn(object.place, "nobody can step on it: it covers no free cell");
  return {
    name: object.name,
    cells: [...cells].sort(([a], [b]) => a - b).map(([, cell]) => cell),
    toMap: textProperty(object, "map"),
    toSpawn: textProperty(object, "spawn"),
    gate: textProperty(object, "gate"),
  };
}

/** The names that a portal may give as its `spawn`. */
export function arrivalsOf({ spawns, portals }: Pick<PlayableMap, "spawns" | "portals">): Set<string> {
  return new Set([...spawns, ...portals].map(({ name }) => name));
}

/** Why a portal leads nowhere, if it does. `arrivals` are those of its target, undefined if there is no such map. */
export function portalProblem(
  portal: Omit<Portal, "cells">,
  arrivals: Set<string> | undefined,
): { place: string; cause: string } | undefined {
  const { name, toMap, toSpawn } = portal;
  const place = name ? `portal "${name}"` : "a portal with no name";
  if (!arrivals) return { place, cause: `it leads nowhere: there is no map "${toMap}"` };
  if (toSpawn === undefined || arrivals.has(toSpawn)) return undefined;
  return {
    place,
    cause: `it leads nowhere: ${toMap ? `the map "${toMap}"` : "this map"} has no spawn or portal "${toSpawn}"`,
  };
}
