import { distance, type Point } from "@surefoot/nav";
import { type Actor, type Animal, type Fighter, isSolid } from "../actor.ts";
import { GRUDGE_MS } from "../rules.ts";
import type { World } from "../world.ts";
import type { Sighting } from "./mind.ts";

const MOST_SIGHTINGS = 6;
/** It knows where an attacker is from further off than any throw carries. */
const GRUDGE_PACES = 16;

/** Whether anyone can matter to it who has not hurt it. */
export function isWatchful({ species }: Animal): boolean {
  return species.prey.length > 0 || species.fears.length > 0;
}

/** The nearest few who matter to the animal, or undefined if there are none. */
export function sightingsOf(world: World, animal: Animal, at: Point): Sighting[] | undefined {
  const { prey, fears, sightPaces } = animal.species;
  const attackers = new Set<Actor>();
  const sightings: Sighting[] = [];
  const isFeared = (actor: Actor): boolean =>
    fears.includes(actor.kind) || (actor.role === "animal" && actor.species.prey.includes(animal.kind));
  const sight = (body: Fighter, attacker: boolean): Sighting => {
    const { id, kind, radiusPaces } = body;
    return { id, kind, at: world.positionOf(body), radiusPaces, attacker, feared: isFeared(body) };
  };

  for (const [attacker, atMs] of animal.attackers ?? []) {
    const near = distance(world.positionOf(attacker), at) <= world.cells(GRUDGE_PACES);
    if (!near || !isSolid(attacker) || world.nowMs - atMs > GRUDGE_MS) continue;
    attackers.add(attacker);
    sightings.push(sight(attacker, true));
  }
  if (isWatchful(animal)) {
    const matters = (actor: Actor): actor is Fighter => {
      const hunted = prey.includes(actor.kind) && !(actor.role === "hero" && actor.graceUntilMs > world.nowMs);
      return (hunted || isFeared(actor)) && actor !== animal && !attackers.has(actor) && isSolid(actor);
    };
    for (const body of world.near(at, world.cells(sightPaces), matters)) sightings.push(sight(body, false));
  }
  if (sightings.length === 0) return undefined;
  return sightings.sort((a, b) => distance(a.at, at) - distance(b.at, at)).slice(0, MOST_SIGHTINGS);
}
