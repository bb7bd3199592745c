import type { Point } from "@surefoot/nav";
import type { World } from "../world.ts";
import { landingOf } from "./portals.ts";

/** Whether a point can be reached from the map's first spawn without passing a gate. */
export function isOutsideGates({ map, navigator }: World, point: Point): boolean {
  const regions = new Set([navigator.regionOf(map.spawns[0].at)]);
  for (const region of regions) {
    for (const { cells, toMap, toSpawn, gate } of map.portals) {
      const isOpen =
        toMap === undefined && gate === undefined && cells.some((cell) => navigator.regionOf(cell) === region);
      if (isOpen) regions.add(navigator.regionOf(landingOf(map, toSpawn)));
    }
  }
  return regions.has(navigator.regionOf(point));
}
