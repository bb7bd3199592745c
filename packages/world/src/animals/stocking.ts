import type { AnimalGroup, Person } from "@surefoot/maps";
import { hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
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
  if (wanderers !== 0 && (wanderers !== undefined || map.animals.length === 0)) {
    const ground = walkableCells(world);
    const screens = ground.length / (world.cells(SCREEN_PACES.width) * world.cells(SCREEN_PACES.height));
    const count = wanderers ?? Math.min(MOST_PEACEFUL_GROUPS, Math.round(screens * PEACEFUL_GROUPS_PER_SCREEN));
    for (let index = 0; index < count; index++) {
      const cell = ground[world.random.below(ground.length)];
      groups.push({
        ...(wanderers
          ? { species: TAME_KINDS[index % TAME_KINDS.length], count: 1 }
          : world.random.pick(PEACEFUL_GROUPS)),
        at: { x: cell % map.grid.width, y: Math.floor(cell / map.grid.width) },
        radiusCells: world.cells(SCREEN_PACES.width / 2),
        patrol: undefined,
      });
    }
  }
  const unknown = groups.filter((group) => !addGroup(world, bestiary, group));
  return [...new Set(unknown.map(({ species }) => species))];
}

function mazeExplorer({ map }: World): AnimalGroup[] {
  if (!map.mazeExit) return [];
  const points = [{ x: 0, y: 0 }, { x: map.grid.width - 1, y: map.grid.height - 1 }, map.mazeExit];
  return [{ species: "wisp", at: map.spawns[0].at, count: 1, radiusCells: 0, patrol: { points, closed: false } }];
}

/** Grid indices of the cells that a hero can walk to from the first spawn. */
function walkableCells({ map, navigator }: World): Uint32Array {
  const { width, height } = map.grid;
  const region = navigator.regionOf(map.spawns[0].at);
  const cells = new Uint32Array(width * height);
  const cell = { x: 0, y: 0 };
  let count = 0;
  for (cell.y = 0; cell.y < height; cell.y++) {
    for (cell.x = 0; cell.x < width; cell.x++) {
      if (navigator.regionOf(cell) === region) cells[count++] = cell.y * width + cell.x;
    }
  }
  return cells.subarray(0, count);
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
