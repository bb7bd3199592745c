import type { AnimalGroup } from "@surefoot/maps";
import { cellOf, type Point } from "@surefoot/nav";
import { SCREEN_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { dismiss, type Flock, fillFlocks, type Group, kindOf } from "./flocks.ts";
import type { Bestiary, Species } from "./species.ts";

const TAME_KINDS = ["tame-rabbit", "tame-deer", "tame-sheep"];
/** What a map with no animals of its own gets: none of them attacks. */
const PEACEFUL_GROUPS = [
  { species: "rabbit", count: 2 },
  { species: "deer", count: 3 },
  { species: "sheep", count: 4 },
];
const PEACEFUL_GROUPS_PER_SCREEN = 1.5;
const MOST_PEACEFUL_GROUPS = 500;
/** This keeps a large map from holding up the other rooms. */
const MOST_CELLS_SAMPLED = 150_000;

export interface Stocking {
  bestiary: Bestiary;
  /** So many harmless wanderers, besides the map's own animals. With none given, an empty map gets a few. */
  wanderers: number | undefined;
}

/**
 * Gives a world the animals that its map calls for. Those it has live on if neither their group nor their species has
 * changed. Gives the ids of species that the map names and the bestiary lacks.
 */
export function stock(world: World, { bestiary, wanderers }: Stocking): string[] {
  const { map } = world;
  const people = map.people.map((person) => ({ ...person, person, count: 1, patrol: undefined }));
  const groups: Group[] = [...map.animals, ...people, ...mazeExplorer(world)];
  if (wanderers === 0 || (wanderers === undefined && map.animals.length + people.length > 0)) {
    dismissScattered(world);
  } else if (!world.flocks.some(({ isScattered }) => isScattered)) {
    world.flocks = world.flocks.concat(scatter(world, wanderers));
  }
  world.flocks = [...place(world, groups), ...world.flocks.filter(({ isScattered }) => isScattered)];
  dismissOutdated(world, bestiary);
  fillFlocks(world, bestiary);
  return [...new Set(groups.filter((group) => !bestiary.has(kindOf(group))).map(({ species }) => species))];
}

export function dismissScattered(world: World): void {
  for (const flock of world.flocks) if (flock.isScattered) dismiss(world, flock);
  world.flocks = world.flocks.filter(({ isScattered }) => !isScattered);
}

/** A flock for each group: the one that it has already, or a new one. Those left over are dismissed. */
function place(world: World, groups: Group[]): Flock[] {
  const placed = world.flocks.filter(({ isScattered }) => !isScattered);
  const unclaimed = Map.groupBy(placed, ({ group }) => JSON.stringify(group));
  const flocks = groups.map(
    (group) => unclaimed.get(JSON.stringify(group))?.pop() ?? { group, isScattered: false, members: undefined },
  );
  for (const flock of [...unclaimed.values()].flat()) dismiss(world, flock);
  return flocks;
}

function dismissOutdated(world: World, bestiary: Bestiary): void {
  const verdicts = new Map<Species, boolean>();
  for (const flock of world.flocks) {
    const animal = flock.members?.[0];
    if (!animal) continue;
    const { species, kind } = animal;
    if (!verdicts.has(species)) verdicts.set(species, JSON.stringify(species) !== JSON.stringify(bestiary.get(kind)));
    if (verdicts.get(species)) dismiss(world, flock);
  }
}

function mazeExplorer({ map }: World): AnimalGroup[] {
  if (!map.mazeExit) return [];
  const points = [{ x: 0, y: 0 }, { x: map.grid.width - 1, y: map.grid.height - 1 }, map.mazeExit];
  return [{ species: "wisp", at: map.spawns[0].at, count: 1, radiusCells: 0, patrol: { points, closed: false } }];
}

/** Spreads wanderers, or else a few peaceful groups, over the ground that a hero can walk to from the first spawn. */
function scatter(world: World, wanderers: number | undefined): Flock[] {
  const { map, navigator, random } = world;
  const { width, height } = map.grid;
  const region = navigator.regionOf(map.spawns[0].at);
  const cellAt = (index: number): Point => ({ x: index % width, y: Math.floor(index / width) });
  const stride = Math.ceil((width * height) / MOST_CELLS_SAMPLED);
  const spawn = cellOf(map.spawns[0].at);
  const ground = [spawn.y * width + spawn.x];
  for (let first = 0; first < width * height; first += stride) {
    const index = first + random.below(stride);
    if (navigator.regionOf(cellAt(index)) === region) ground.push(index);
  }
  const screens = (ground.length * stride) / (world.cells(SCREEN_PACES.width) * world.cells(SCREEN_PACES.height));
  const count = wanderers ?? Math.min(MOST_PEACEFUL_GROUPS, Math.round(screens * PEACEFUL_GROUPS_PER_SCREEN));

  const radiusCells = world.cells(SCREEN_PACES.width / 2);
  return Array.from({ length: count }, (_, index) => {
    const kind = wanderers
      ? { species: TAME_KINDS[index % TAME_KINDS.length], count: 1 }
      : random.pick(PEACEFUL_GROUPS);
    const at = cellAt(random.pick(ground));
    const group = { species: kind.species, count: kind.count, at, radiusCells, patrol: undefined };
    return { group, isScattered: true, members: undefined };
  });
}
