import { cellOf, isBlocked, nearestFreeCell, type Point, snapToLattice } from "@surefoot/nav";
import { createBody, createPresence, type Hero } from "../actor.ts";
import type { Outcome } from "../appearance.ts";
import { startRecovery } from "../combat/health.ts";
import { standing } from "../motion/motion.ts";
import { HERO } from "../rules.ts";
import type { World } from "../world.ts";
import { landingOf, setDown } from "./portals.ts";

/** Where a hero is in a map: at a spawn or portal that it has yet to arrive at, or where it left off. */
export type Whereabouts = { landing: string | undefined } | { at: Point; checkpoint: Point };

/** What lasts of a hero outside a world. */
export interface HeroSheet {
  name: string;
  look: number;
  health: number;
  coins: number;
  whereabouts: Whereabouts;
}

/** The map may have been edited since the point was stored. */
function onFreeGround(world: World, point: Point): Point {
  const { grid, spawns } = world.map;
  const { x, y } = cellOf(point);
  return isBlocked(grid, x, y) ? (nearestFreeCell(grid, point) ?? spawns[0].at) : snapToLattice(point);
}

export function addHero(world: World, id: number, sheet: HeroSheet): Hero {
  const { whereabouts } = sheet;
  const checkpoint =
    "at" in whereabouts ? onFreeGround(world, whereabouts.checkpoint) : landingOf(world.map, whereabouts.landing);
  const hero: Hero = {
    ...createBody(createPresence(id, "hero", checkpoint), HERO.radiusPaces, HERO.health),
    role: "hero",
    name: sheet.name,
    look: sheet.look,
    health: sheet.health,
    coins: sheet.coins,
    checkpoint,
    graceUntilMs: world.nowMs + HERO.graceMs,
    order: undefined,
    searching: false,
    deferred: undefined,
    answer: undefined,
    pursuit: undefined,
  };
  if ("at" in whereabouts) hero.motion = standing(onFreeGround(world, whereabouts.at), world.nowMs);
  else setDown(world, hero, checkpoint);
  world.add(hero);
  startRecovery(world, hero);
  return hero;
}

/** A hero who leaves while dead comes back as it would have: whole, at its checkpoint. */
export function sheetOf(world: World, hero: Hero): HeroSheet {
  const { name, look, health, maxHealth, coins, checkpoint } = hero;
  const at = health > 0 ? world.positionOf(hero) : checkpoint;
  return { name, look, health: health || maxHealth, coins, whereabouts: { at, checkpoint } };
}

export function answer(world: World, hero: Hero, sequence: number, outcome: Outcome): void {
  hero.answer = { sequence, outcome };
  world.changed.add(hero);
}
