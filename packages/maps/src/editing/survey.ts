import { createGrid, type Grid, labelRegions, type Point, regionAt, setBlocked } from "@surefoot/nav";
import type { MapDocument } from "../document.ts";
import { derivePlayable } from "../playable/derive-playable.ts";
import { MapGeometry } from "../playable/map-geometry.ts";
import { CLASSES, findMarkedObjects } from "../playable/marked-objects.ts";
import type { PlayableMap, Portal } from "../playable/playable-map.ts";
import { arrivalsOf, portalProblem } from "../playable/portals.ts";

const MOST_AREAS_LISTED = 20;

export interface Survey {
  playable: PlayableMap;
  /** A set bit is free ground to which nobody can walk from a spawn, not even through this map's own portals. */
  unreachable: Grid;
  /** The largest of its parts, each with one of its cells. */
  unreachableAreas: { at: Point; cells: number }[];
  deadPortals: { name: string; at: Point; cause: string }[];
  /** All else that the server would say of the map. */
  warnings: { text: string; at: Point | undefined }[];
}

/** `arrivalsIn` gives the names of another map's spawns and portals, or undefined if there is no such map. */
export function surveyMap(document: MapDocument, arrivalsIn: (mapId: string) => Set<string> | undefined): Survey {
  const { playable, warnings } = derivePlayable(document);
  const { grid, spawns, portals } = playable;
  const { regions } = labelRegions(grid);
  const regionOf = ({ x, y }: Point): number => regionAt(regions, x, y);
  const reached = new Set(spawns.map(({ at }) => regionOf(at)));
  const isReached = ({ cells }: Portal): boolean => cells.some((cell) => reached.has(regionOf(cell)));
  const inner = portals.filter(({ toMap, toSpawn }) => toMap === undefined && toSpawn !== undefined);
  for (let known = -1; known < reached.size; ) {
    known = reached.size;
    const targets = new Set(inner.filter(isReached).map(({ toSpawn }) => toSpawn));
    for (const { name, cells } of portals) if (targets.has(name)) for (const cell of cells) reached.add(regionOf(cell));
  }

  const unreachable = createGrid(grid.width, grid.height);
  const areas = new Map<number, { at: Point; cells: number }>();
  for (let y = 0; y < grid.height; y++) {
    for (let run = regions.rowStarts[y]; run < regions.rowStarts[y + 1]; run++) {
      const [region, left, right] = [regions.runRegions[run], regions.runLefts[run], regions.runRights[run]];
      if (reached.has(region)) continue;
      for (let x = left; x <= right; x++) setBlocked(unreachable, x, y, true);
      const area = areas.get(region) ?? { at: { x: (left + right) >> 1, y }, cells: 0 };
      area.cells += right - left + 1;
      areas.set(region, area);
    }
  }

  const objects = findMarkedObjects(new MapGeometry(document));
  const marked = objects.ofClass("portal");
  const ownArrivals = arrivalsOf(playable);
  const deadPortals = portals.flatMap((portal, index) => {
    const { name, toMap, cells } = portal;
    const isolation =
      cells.length === 0 ? "nobody can step on it: it covers no free cell" : "nobody can walk to it from a spawn";
    const cause =
      portalProblem(portal, toMap === undefined ? ownArrivals : arrivalsIn(toMap))?.cause ??
      (!isReached(portal) && isolation);
    return cause ? { name, at: marked[index].at, cause } : [];
  });
  const places = new Map(CLASSES.flatMap((type) => objects.ofClass(type)).map(({ place, at }) => [place, at]));
  const others = warnings
    .filter((text) => !deadPortals.some(({ cause }) => text.endsWith(cause)))
    .map((text) => ({ text, at: places.entries().find(([place]) => text.startsWith(`${place}: `))?.[1] }));
  const unreachableAreas = [...areas.values()].sort((a, b) => b.cells - a.cells).slice(0, MOST_AREAS_LISTED);
  return { playable, unreachable, unreachableAreas, deadPortals, warnings: others };
}
