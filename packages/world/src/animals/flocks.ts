import type { AnimalGroup, Person } from "@surefoot/maps";
import { hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import type { Animal } from "../actor.ts";
import { onFreeGround } from "../map-change/free-ground.ts";
import { directionAt, stepFrom } from "../motion/motion.ts";
import type { World } from "../world.ts";
import { addAnimal } from "./animal.ts";
import type { Bestiary, Species } from "./species.ts";

/** More at once would hold up this room's tick, and the other rooms'. */
const ANIMALS_AT_ONCE = 1000;
const TURN_MS = 50;
const PATROL_GAP_PACES = 1.6;

export type Group = AnimalGroup & { person?: Person };

/** A group and the animals that it has become. */
export interface Flock {
  readonly group: Group;
  /** It is there by chance, and not because the map places it. */
  readonly isScattered: boolean;
  /** Undefined until they are added. */
  members: Animal[] | undefined;
}

export function kindOf({ species }: Group): string {
  return species.trim().toLowerCase();
}

/** Adds the animals of every flock that has none, over as many turns as that takes, unless the flocks are replaced. */
export function fillFlocks(world: World, bestiary: Bestiary): void {
  const { flocks } = world;
  const fillFrom = (first: number): void => {
    if (world.flocks !== flocks) return;
    let next = first;
    for (let added = 0; next < flocks.length && added < ANIMALS_AT_ONCE; next++) {
      const flock = flocks[next];
      const species = flock.members ? undefined : bestiary.get(kindOf(flock.group));
      if (!species) continue;
      flock.members = addGroup(world, flock.group, species);
      added += flock.members.length;
    }
    if (next < flocks.length) world.after(TURN_MS, () => fillFrom(next));
  };
  fillFrom(0);
}

/** Takes a flock's animals out of the world for good. With no health, whatever they were about to do lapses. */
export function dismiss(world: World, flock: Flock): void {
  for (const animal of flock.members ?? []) {
    animal.isDismissed = true;
    animal.health = 0;
    world.remove(animal);
  }
  flock.members = undefined;
}

function addGroup(world: World, group: Group, species: Species): Animal[] {
  const home = onFreeGround(world, group.at);
  const corners = group.patrol?.points ?? [];
  const range = Math.max(group.radiusCells, ...corners.map(({ x, y }) => Math.hypot(x - home.x, y - home.y)));
  const herds = species.behaviours.some(({ type }) => type === "herd");
  const members: Animal[] = [];
  for (let member = 0; member < group.count; member++) {
    const offset = stepFrom(
      { x: 0, y: 0 },
      directionAt(2.4 * member),
      world.cells(PATROL_GAP_PACES) * Math.sqrt(member),
    );
    const beside: Point = snapToLattice({ x: home.x + 1.5 * offset.x, y: home.y + 1.5 * offset.y });
    const at = hasLineOfSight(world.map.grid, home, beside) ? beside : home;
    const animal = addAnimal(world, kindOf(group), species, {
      at,
      home,
      range,
      patrol: group.patrol && { ...group.patrol, offset },
      leader: herds ? members[0] : undefined,
      person: group.person,
    });
    members.push(animal);
  }
  return members;
}
