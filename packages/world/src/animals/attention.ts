import type { Animal } from "../actor.ts";
import type { World } from "../world.ts";

/** Books an animal's next decision in place of any other. */
export function thinkAt(world: World, animal: Animal, timeMs: number): void {
  animal.thinkAtMs = timeMs;
  world.at(timeMs, () => {
    if (animal.thinkAtMs === timeMs) world.animalsDue.add(animal);
  });
}

/** Has an animal that was just hurt decide again at once, unless it is in the middle of something. */
export function rouse(world: World, animal: Animal): void {
  if (animal.thinkAtMs !== undefined && animal.mood === "calm") thinkAt(world, animal, world.nowMs);
}
