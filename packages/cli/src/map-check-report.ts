import {
  allLayers,
  createProjection,
  describeProblem,
  GID_MASK,
  type OpenedMap,
  openMap,
  type PlayableMap,
  portalProblem,
} from "@surefoot/maps";
import { isBlocked, labelRegions, type Point, regionAt } from "@surefoot/nav";
import { localSource, portablePath } from "@surefoot/server/map-files";
import { findMap } from "@surefoot/server/map-survey";

type Pair = [x: number, y: number];

/** Cells are the file's own tiles. */
export interface MapReport {
  format: string;
  orientation: string;
  width: number;
  height: number;
  tiles: number;
  grid: string[];
  portals: { name: string; map: string | null; spawn: string | null; gate: string | null; cells: Pair[] }[];
  spawns: { name: string; at: Pair }[];
  animals: { species: string; count: number; at: Pair }[];
  npcs: { name: string; species: string; at: Pair }[];
  puzzles: { name: string; game: string; at: Pair }[];
  exit: Pair | null;
  warnings: string[];
}

function countTiles({ document, addedLayer }: OpenedMap): number {
  let count = 0;
  for (const { layer } of allLayers(document.layers)) {
    if (layer.type !== "tilelayer" || layer === addedLayer) continue;
    for (let index = 0; index < layer.data.length; index++) if (layer.data[index] & GID_MASK) count++;
  }
  return count;
}

function gridRows({ grid, layout }: PlayableMap): string[] {
  const { cellOfTile } = createProjection(layout);
  const row = Buffer.alloc(layout.width);
  return Array.from({ length: layout.height }, (_, y) => {
    for (let x = 0; x < layout.width; x++) {
      const cell = cellOfTile({ x, y });
      row[x] = isBlocked(grid, cell.x, cell.y) ? 0x31 : 0x30;
    }
    return row.toString("latin1");
  });
}

async function deadEnds(file: string, { portals }: PlayableMap, folders: string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const [id, leadingThere] of Map.groupBy(portals, ({ toMap }) => toMap)) {
    if (id === undefined) continue;
    const target = await findMap(folders, id);
    for (const portal of leadingThere) {
      const problem = portalProblem(portal, target?.arrivals);
      if (problem) warnings.push(describeProblem(file, problem.place, problem.cause));
    }
  }
  return warnings;
}

/** A portal may be the way there, so a map that has one is not judged. */
function sealedExit(file: string, { grid, mazeExit, spawns, portals }: PlayableMap): string[] {
  if (!mazeExit || portals.length > 0) return [];
  const { regions } = labelRegions(grid);
  const regionOf = ({ x, y }: Point): number => regionAt(regions, x, y);
  const isReached = spawns.some(({ at }) => regionOf(at) === regionOf(mazeExit));
  return isReached ? [] : [describeProblem(file, "exit", "nobody can walk to it from an entrance")];
}

/** The maps that portals lead to are looked for in `folders`, in order. */
export async function checkMap(file: string, folders: string[]): Promise<MapReport> {
  const opened = await openMap(portablePath(file), localSource());
  const { playable } = opened;
  const { orientation, width, height } = playable.layout;
  const { tileOfCell } = createProjection(playable.layout);
  const toPair = (cell: Point): Pair => {
    const { x, y } = tileOfCell(cell);
    return [x, y];
  };
  return {
    format: opened.format,
    orientation,
    width,
    height,
    tiles: countTiles(opened),
    grid: gridRows(playable),
    portals: playable.portals.map(({ name, toMap, toSpawn, gate, cells }) => ({
      name,
      map: toMap ?? null,
      spawn: toSpawn ?? null,
      gate: gate ?? null,
      cells: cells.map(toPair),
    })),
    spawns: playable.spawns.map(({ name, at }) => ({ name, at: toPair(at) })),
    animals: playable.animals.map(({ species, count, at }) => ({ species, count, at: toPair(at) })),
    npcs: playable.people.map(({ name, species, at }) => ({ name, species, at: toPair(at) })),
    puzzles: playable.tables.map(({ name, game, at }) => ({ name, game, at: toPair(at) })),
    exit: playable.mazeExit ? toPair(playable.mazeExit) : null,
    warnings: [...opened.warnings, ...sealedExit(file, playable), ...(await deadEnds(file, playable, folders))],
  };
}
