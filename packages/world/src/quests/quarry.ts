import type { Actor, Animal, Hero } from "../actor.ts";
import type { World } from "../world.ts";

/** The animals of a species near a hero that can still count for a quest. */
export function quarryNear(world: World, hero: Hero, species: string, paces: number): Animal[] {
  const isWanted = (actor: Actor): actor is Animal =>
    actor.role === "animal" && actor.kind === species && actor.health > 0 && !actor.penned;
  return world.near(world.positionOf(hero), world.cells(paces), isWanted);
}
