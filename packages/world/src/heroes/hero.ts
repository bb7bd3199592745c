import { type Point, snapToLattice } from "@surefoot/nav";
import { createBody, createPresence, type Hero } from "../actor.ts";
import type { Outcome } from "../appearance.ts";
import { startRecovery } from "../combat/health.ts";
import { onFreeGround } from "../map-change/free-ground.ts";
import { standing } from "../motion/motion.ts";
import { joinParty, leaveParty } from "../progress/party.ts";
import { maxHealthOf, type Progress } from "../progress/progress.ts";
import { watchQuest } from "../quests/watching.ts";
import { GRUDGE_MS, HERO } from "../rules.ts";
import type { World } from "../world.ts";
import { landingOf, setDown } from "./portals.ts";

/** Where a hero is in a map: about to arrive at a spawn or portal or beside someone, or where it left off. */
export type Whereabouts = { landing?: string; beside?: Point } | { at: Point; checkpoint: Point };

/** What changes about a hero while it plays, and lasts when it leaves. */
export interface HeroSheet {
  health: number;
  whereabouts: Whereabouts;
  progress: Progress;
}

export type Identity = Pick<Hero, "id" | "key" | "name" | "look" | "party">;

export function addHero(world: World, { id, key, name, look, party }: Identity, sheet: HeroSheet): Hero {
  const { whereabouts, progress } = sheet;
  const checkpoint =
    "at" in whereabouts ? onFreeGround(world, whereabouts.checkpoint) : landingOf(world.map, whereabouts.landing);
  const hero: Hero = {
    ...createBody(createPresence(id, "hero", checkpoint), HERO.radiusPaces, maxHealthOf(progress)),
    role: "hero",
    key,
    name,
    look,
    party,
    health: Math.min(sheet.health, maxHealthOf(progress)),
    progress,
    shown: progress,
    onceStored: [],
    isConsuming: false,
    objective: undefined,
    race: undefined,
    checkpoint,
    graceUntilMs: world.nowMs + HERO.graceMs,
    order: undefined,
    searching: false,
    maySearchAtMs: world.justLeft.get(key)?.maySearchAtMs ?? Number.NEGATIVE_INFINITY,
    deferred: undefined,
    answer: undefined,
    pursuit: undefined,
  };
  world.add(hero);
  if ("at" in whereabouts) world.move(hero, standing(onFreeGround(world, whereabouts.at), world.nowMs));
  else setDown(world, hero, whereabouts.beside ? onFreeGround(world, whereabouts.beside) : checkpoint);
  hero.checkpoint = checkpoint;
  const earlier = "at" in whereabouts ? world.justLeft.get(key) : undefined;
  if (earlier) Object.assign(hero, { graceUntilMs: earlier.graceUntilMs, readyAtMs: earlier.readyAtMs });
  world.heroes.set(key, hero);
  joinParty(world, hero);
  startRecovery(world, hero);
  watchQuest(world, hero);
  return hero;
}

export function removeHero(world: World, hero: Hero): void {
  leaveParty(world, hero);
  world.heroes.delete(hero.key);
  world.justLeft.set(hero.key, hero);
  world.after(GRUDGE_MS, () => world.justLeft.get(hero.key) === hero && world.justLeft.delete(hero.key));
  world.departures.delete(hero);
  world.unsaved.delete(hero);
  world.remove(hero);
}

/** A hero who leaves while dead comes back as it would have: whole, at its checkpoint. */
export function sheetOf(world: World, hero: Hero): HeroSheet {
  const { health, maxHealth, checkpoint, progress } = hero;
  const at = health > 0 ? snapToLattice(world.positionOf(hero)) : checkpoint;
  return { health: health || maxHealth, whereabouts: { at, checkpoint }, progress };
}

export function answer(world: World, hero: Hero, sequence: number, outcome: Outcome): void {
  hero.answer = { sequence, outcome };
  world.changed.add(hero);
}
