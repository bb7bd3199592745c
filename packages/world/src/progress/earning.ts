import { distance } from "@surefoot/nav";
import type { Animal, Hero } from "../actor.ts";
import { heal } from "../combat/health.ts";
import { ITEMS, type ItemId } from "../combat/items.ts";
import { SCREEN_PACES } from "../rules.ts";
import type { World } from "../world.ts";
import { levelOf, maxHealthOf, type Progress, withItems } from "./progress.ts";

/** A hero on its way out of the world has had its last save, so it earns nothing more here. */
export function canEarn(world: World, hero: Hero): boolean {
  return hero.bucket >= 0 && !world.departures.has(hero);
}

/**
 * Reserves a change to a hero's progress. The rules see it at once, so that nothing is earned or spent twice; the
 * player sees it, and `onceStored` runs, only when it is safely stored.
 */
export function earn(world: World, hero: Hero, progress: Progress, onceStored?: () => void): void {
  hero.progress = progress;
  if (onceStored) hero.onceStored.push(onceStored);
  world.unsaved.add(hero);
}

/** Takes what a hero has reserved so far. Call the result when that has been stored. */
export function takeEarnings(world: World, hero: Hero): () => void {
  const { progress } = hero;
  const waiting = hero.onceStored.splice(0);
  world.unsaved.delete(hero);
  return () => {
    const gainedLevel = levelOf(progress) > levelOf(hero.shown);
    hero.shown = progress;
    hero.maxHealth = maxHealthOf(progress);
    if (gainedLevel && hero.health > 0) hero.health = hero.maxHealth;
    world.changed.add(hero);
    for (const show of waiting) show();
  };
}

/** The hero, and the members of its party who are in this world. */
export function withParty(world: World, hero: Hero): Hero[] {
  const party = hero.party === undefined ? undefined : world.parties.get(hero.party);
  return party ? [...party.members] : [hero];
}

/** Everyone who hurt an animal, and their party members nearby, each get all of its experience. Gives who they are. */
export function rewardHunters(world: World, animal: Animal): Hero[] {
  const at = world.positionOf(animal);
  const fighters = [...(animal.hunters ?? [])].flatMap((key) => world.heroes.get(key) ?? []);
  const isNear = (hero: Hero): boolean => distance(world.positionOf(hero), at) <= world.cells(SCREEN_PACES.width);
  const friends = fighters.flatMap((hero) => withParty(world, hero)).filter(isNear);
  const sharers = [...new Set([...fighters, ...friends])];
  for (const hero of sharers) {
    const { experience, hunted } = hero.progress;
    if (!canEarn(world, hero)) continue;
    earn(world, hero, { ...hero.progress, experience: experience + animal.species.experience, hunted: hunted + 1 });
  }
  return sharers;
}

/** Eats or drinks something from the bag, unless it would be wasted. */
export function consume(world: World, hero: Hero, item: ItemId): void {
  const { healing } = ITEMS[item];
  const needed = hero.health > 0 && hero.health < hero.maxHealth && !hero.isConsuming;
  if (!healing || !needed || !hero.progress.bag[item] || !canEarn(world, hero)) return;
  hero.isConsuming = true;
  earn(world, hero, withItems(hero.progress, item, -1), () => {
    hero.isConsuming = false;
    if (hero.health > 0) heal(world, hero, healing);
  });
}
