import type { Animal, Fighter, Hero } from "../actor.ts";
import { revive } from "../animals/animal.ts";
import { setDown } from "../heroes/portals.ts";
import { rewardHunters } from "../progress/earning.ts";
import { credit } from "../quests/credit.ts";
import { CORPSE_MS, HERO } from "../rules.ts";
import type { World } from "../world.ts";
import type { AbilityId } from "./abilities.ts";
import { show } from "./action.ts";
import { dropLoot } from "./loot.ts";

export function die(world: World, victim: Fighter, killer: Fighter, ability: AbilityId): void {
  show(world, victim, "die", world.positionOf(killer));
  if (victim.role === "hero") world.after(HERO.respawnMs, () => returnToCheckpoint(world, victim));
  else bury(world, victim, killer, ability);
}

function returnToCheckpoint(world: World, hero: Hero): void {
  if (hero.bucket < 0) return;
  hero.health = hero.maxHealth;
  hero.action = undefined;
  setDown(world, hero, hero.checkpoint);
}

function bury(world: World, animal: Animal, killer: Fighter, ability: AbilityId): void {
  const sharers = rewardHunters(world, animal);
  if (killer.role === "hero") dropLoot(world, animal, new Set(sharers.map(({ key }) => key)));
  else killer.fedAtMs = world.nowMs;
  credit(
    world,
    sharers,
    (step) => step.type === "hunt" && step.species === animal.kind && (step.using ?? ability) === ability,
  );
  animal.mood = "calm";
  animal.attackers = animal.hunters = undefined;
  world.after(CORPSE_MS, () => world.remove(animal));
  world.after(CORPSE_MS + 1000 * animal.species.respawnSeconds, () => revive(world, animal));
}
