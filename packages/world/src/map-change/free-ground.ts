import { cellOf, isBlocked, nearestFreeCell, type Point, snapToLattice } from "@surefoot/nav";
import type { World } from "../world.ts";

export function isInObstacle({ map }: World, point: Point): boolean {
  const { x, y } = cellOf(point);
  return isBlocked(map.grid, x, y);
}

/** The point, or the nearest free cell if the map has since been built on there. Ties go to the side of `cameFrom`. */
export function onFreeGround(world: World, point: Point, cameFrom = point): Point {
  if (!isInObstacle(world, point)) return snapToLattice(point);
  return nearestFreeCell(world.map.grid, point, cameFrom) ?? world.map.spawns[0].at;
}
