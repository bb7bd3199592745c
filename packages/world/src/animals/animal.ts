import type { Point } from "@surefoot/nav";
import { type Animal, createBody, createPresence } from "../actor.ts";
import { standing } from "../motion/motion.ts";
import type { World } from "../world.ts";
import { thinkAt } from "./attention.ts";
import type { Species } from "./species.ts";

/** First thoughts are spread over this long, so that a new room's animals do not all think in one tick. */
const WAKING_MS = 2000;

export type Placement = Pick<Animal, "home" | "range" | "patrol" | "leader"> & { at: Point; person?: Animal["person"] };

export function addAnimal(world: World, kind: string, species: Species, { at, ...placement }: Placement): Animal {
  const animal: Animal = {
    ...createBody(createPresence(world.newId(), kind, at), species.radiusPaces, species.health),
    role: "animal",
    species,
    home: placement.home,
    range: placement.range,
    patrol: placement.patrol,
    leader: placement.leader,
    person: placement.person,
    penned: false,
    isDismissed: false,
    memory: {},
    randomState: world.random.below(2 ** 32) | 0,
    mood: "calm",
    fedAtMs: undefined,
    trail: undefined,
    thinkAtMs: undefined,
    attackers: undefined,
    hunters: undefined,
  };
  world.add(animal);
  thinkAt(world, animal, world.nowMs + world.random.below(WAKING_MS));
  return animal;
}

/** Brings a dead animal back, whole, at its home. */
export function revive(world: World, animal: Animal): void {
  if (animal.isDismissed) return;
  animal.health = animal.maxHealth = animal.species.health;
  animal.action = animal.hit = undefined;
  animal.memory = {};
  animal.penned = false;
  animal.motion = standing(animal.home, world.nowMs);
  world.add(animal);
  thinkAt(world, animal, world.nowMs);
}

export function sendHome(world: World, animal: Animal): void {
  animal.penned = false;
  if (animal.health <= 0) return;
  world.warp(animal, animal.home);
  thinkAt(world, animal, world.nowMs);
}
