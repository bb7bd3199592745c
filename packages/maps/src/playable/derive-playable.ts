import { nearestFreeCell } from "@surefoot/nav";
import type { MapDocument } from "../document.ts";
import { layoutOf } from "../placement.ts";
import { textProperty } from "../properties.ts";
import { deriveAnimals } from "./animals.ts";
import { derivePerson, derivePlace, deriveTable } from "./landmarks.ts";
import { MapGeometry } from "./map-geometry.ts";
import { findMarkedObjects, numberProperty, type Warn } from "./marked-objects.ts";
import { deriveGround } from "./obstacles.ts";
import type { PlayableMap } from "./playable-map.ts";
import { arrivalsOf, derivePortal, portalProblem } from "./portals.ts";
import { inventSpawn, onFreeGround } from "./spawns.ts";

const LONGEST_ROUTE_CELLS = 10_000_000;

/** Warnings read as `place: cause`. A map with no free cell has no spawns, animals or people. */
export function derivePlayable(document: MapDocument): { playable: PlayableMap; warnings: string[] } {
  const warnings: string[] = [];
  const warn: Warn = (place, cause) => warnings.push(`${place ?? "map"}: ${cause}`);
  const geometry = new MapGeometry(document);
  const { grid, ice } = deriveGround(geometry, warn);
  const objects = findMarkedObjects(geometry);
  const playable: PlayableMap = {
    name: textProperty(document, "name"),
    layout: layoutOf(document),
    grid,
    ice,
    maxRoute: numberProperty(document, "maxRoute", 1, LONGEST_ROUTE_CELLS, warn),
    weather: textProperty(document, "weather")?.toLowerCase(),
    spawns: [],
    portals: objects.ofClass("portal").map((portal) => derivePortal(portal, geometry.rasterizer, grid, warn)),
    animals: [],
    people: [],
    places: objects.ofClass("place").map((place) => derivePlace(place, warn)),
    tables: objects.ofClass("puzzle").flatMap((table) => deriveTable(table, warn)),
    mazeExit: undefined,
  };
  if (!nearestFreeCell(grid, { x: 0, y: 0 })) {
    warn("obstacles", "every cell is blocked, so nobody can enter");
    return { playable, warnings };
  }

  playable.spawns = objects
    .ofClass("spawn")
    .map((spawn) => ({ name: spawn.name, at: onFreeGround(spawn, grid, warn) }));
  if (playable.spawns.length === 0) playable.spawns.push(inventSpawn(grid, playable.portals));
  playable.animals = deriveAnimals(objects, grid, warn);
  playable.people = objects.ofClass("npc").map((person) => derivePerson(person, grid, warn));
  const [exit] = objects.ofClass("maze-exit");
  playable.mazeExit = exit && onFreeGround(exit, grid, warn);
  const arrivals = arrivalsOf(playable);
  for (const portal of playable.portals) {
    const problem = portal.toMap === undefined && portalProblem(portal, arrivals);
    if (problem) warn(problem.place, problem.cause);
  }
  return { playable, warnings };
}
