import type { AnimalGroup, Person } from "@surefoot/maps";
import { cellOf, hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import type { Animal } from "../actor.ts";
import { directionAt, stepFrom } from "../motion/motion.ts";
import { SCREEN_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { addAnimal } from "./animal.ts";
import type { Bestiary } from "./species.ts";

const TAME_KINDS = ["tame-rabbit", "tame-deer", "tame-sheep"];
/** What a map with no animals of its own gets: none of them attacks. */
const PEACEFUL_GROUPS = [
  { species: "rabbit", count: 2 },
  { species: "deer", count: 3 },
  { species: "sheep", count: 4 },
];
const PEACEFUL_GROUPS_PER_SCREEN = 1.5;
const MOST_PEACEFUL_GROUPS = 500;
/** These two keep a new room from holding up the others. */
const MOST_CELLS_SAMPLED = 150_000;
const GROUPS_AT_ONCE = 3000;
const PATROL_GAP_PACES = 1.6;

type Group = AnimalGroup & { person?: Person };

export interface Stocking {
  bestiary: Bestiary;
  /** So many harmless wanderers, besides the map's own animals. With none given, an empty map gets a few. */
  wanderers: number | undefined;
}

/** Puts a new world's animals in it. Gives the ids of species that the map names and the bestiary lacks. */
export function stock(world: World, { bestiary, wanderers }: Stocking): string[] {
  const { map } = world;
  const people = map.people.map((person) => ({ ...person, person, count: 1, patrol: undefined }));
  const groups: Group[] = [...map.animals, ...people, ...mazeExplorer(world)];
  if (wanderers !== 0 && (wanderers !== undefined || map.animals.length + people.length === 0)) {
    scatter(world, bestiary, wanderers);
  }
  const unknown = groups.filter((group) => !addGroup(world, bestiary, group));
  return [...new Set(unknown.map(({ species }) => species))];
}

function mazeExplorer({ map }: World): AnimalGroup[] {
  if (!map.mazeExit) return [];
  const points = [{ x: 0, y: 0 }, { x: map.grid.width - 1, y: map.grid.height - 1 }, map.mazeExit];
  return [{ species: "wisp", at: map.spawns[0].at, count: 1, radiusCells: 0, patrol: { points, closed: false } }];
}

/** Spreads wanderers, or else a few peaceful groups, over the ground that a hero can walk to from the first spawn. */
function scatter(world: World, bestiary: Bestiary, wanderers: number | undefined): void {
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

  const addFrom = (first: number): void => {
    for (let index = first; index < Math.min(count, first + GROUPS_AT_ONCE); index++) {
      const kind = wanderers
        ? { species: TAME_KINDS[index % TAME_KINDS.length], count: 1 }
        : random.pick(PEACEFUL_GROUPS);
      const radiusCells = world.cells(SCREEN_PACES.width / 2);
      addGroup(world, bestiary, { ...kind, at: cellAt(random.pick(ground)), radiusCells, patrol: undefined });
    }
    if (first + GROUPS_AT_ONCE < count) world.after(50, () => addFrom(first + GROUPS_AT_ONCE));
  };
  addFrom(0);
}

function addGroup(world: World, bestiary: Bestiary, group: Group): boolean {
  const kind = group.species.trim().toLowerCase();
  const species = bestiary.get(kind);
  if (!species) return false;
  const home = snapToLattice(group.at);
  const corners = group.patrol?.points ?? [];
  const range = Math.max(group.radiusCells, ...corners.map(({ x, y }) => Math.hypot(x - home.x, y - home.y)));
  const herds = species.behaviours.some(({ type }) => type === "herd");
  let leader: Animal | undefined;
  for (let member = 0; member < group.count; member++) {
    const offset = stepFrom(
      { x: 0, y: 0 },
      directionAt(2.4 * member),
      world.cells(PATROL_GAP_PACES) * Math.sqrt(member),
    );
    const beside: Point = snapToLattice({ x: home.x + 1.5 * offset.x, y: home.y + 1.5 * offset.y });
    const at = hasLineOfSight(world.map.grid, home, beside) ? beside : home;
    const animal = addAnimal(world, kind, species, {
      at,
      home,
      range,
      patrol: group.patrol && { ...group.patrol, offset },
      leader,
      person: group.person,
    });
    if (herds) leader ??= animal;
  }
  return true;
}
