import type { PuzzleTable } from "@surefoot/maps";
import { distance, type Point } from "@surefoot/nav";
import type { Hero } from "../actor.ts";
import { canEarn, earn } from "../progress/earning.ts";
import { withFeat } from "../progress/progress.ts";
import { HERO } from "../rules.ts";
import type { World } from "../world.ts";
import { credit } from "./credit.ts";

function isAtHand(world: World, hero: Hero, at: Point): boolean {
  return hero.health > 0 && canEarn(world, hero) && distance(world.positionOf(hero), at) <= world.cells(HERO.handPaces);
}

/** Has a person nearby speak to the hero. Each of its party whose quest step that is hears it too, once stored. */
export function talk(world: World, hero: Hero, actorId: number): void {
  const speaker = world.actors.get(actorId);
  if (speaker?.role !== "animal" || !speaker.person || !isAtHand(world, hero, world.positionOf(speaker))) return;
  const { name: person, says } = speaker.person;
  const speech = { type: "talk", actorId, person, says } as const;
  const before = hero.progress;
  credit(world, [hero], (step) => step.type === "talk" && step.person === person, speech);
  if (hero.progress === before) world.tell(hero, speech);
}

/** The table of that name, if the hero is near enough to play at it. */
export function tableAtHand(world: World, hero: Hero, name: string): PuzzleTable | undefined {
  return world.map.tables.find((table) => table.name === name && isAtHand(world, hero, table.at));
}

/** For the server to call once it has checked every move of a puzzle that the hero solved at a table. */
export function puzzleSolved(world: World, hero: Hero, table: PuzzleTable): boolean {
  const feat = table.opens ?? `solved-${table.game}`;
  if (!canEarn(world, hero)) return false;
  earn(world, hero, withFeat(hero.progress, feat));
  credit(world, [hero], (step) => step.type === "solve" && step.feat === feat);
  return true;
}
