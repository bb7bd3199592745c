import {
  cellOf,
  type Grid,
  isBlocked,
  labelRegions,
  nearestFreeCell,
  nearestInRegion,
  type Point,
  setBlocked,
} from "@surefoot/nav";
import type { MarkedObject, Warn } from "./marked-objects.ts";
import type { Portal, Spawn } from "./playable-map.ts";

/** The object's cell, or the free cell nearest to it. The grid must have one. */
export function onFreeGround({ at, place }: MarkedObject, grid: Grid, warn: Warn): Point {
  const cell = cellOf(at);
  if (!isBlocked(grid, cell.x, cell.y)) return cell;
  warn(place, "it is in an obstacle or outside the map, so the nearest free cell is used");
  return nearestFreeCell(grid, at) as Point;
}

/** The cell of the largest open region that is nearest to the middle of the map and not a portal. */
export function inventSpawn(grid: Grid, portals: Portal[]): Spawn {
  const withoutPortals = { ...grid, bits: grid.bits.slice() };
  for (const { cells } of portals) for (const { x, y } of cells) setBlocked(withoutPortals, x, y, true);
  const middle = { x: grid.width >> 1, y: grid.height >> 1 };
  const { regions, largestRegion } = labelRegions(withoutPortals);
  const at = largestRegion
    ? nearestInRegion(withoutPortals, regions, largestRegion, middle, middle)
    : nearestFreeCell(grid, middle);
  return { name: "spawn", at: at as Point };
}
