import { distance, type Point } from "@surefoot/nav";
import { type Animal, type Hero, isSolid } from "../actor.ts";
import type { HeroAbilityId } from "../combat/abilities.ts";
import { checkAbility, useAbility } from "../combat/use-ability.ts";
import { isMoving } from "../motion/motion.ts";
import { halt } from "../motion/travel.ts";
import { HERO } from "../rules.ts";
import type { World } from "../world.ts";
import { answer } from "./hero.ts";
import { awaitsRoute, canAct, inTurn, queueOrder } from "./moving.ts";

const PURSUIT_STEP_MS = 50;

function animalById(world: World, id: number | undefined): Animal | undefined {
  const actor = id === undefined ? undefined : world.actors.get(id);
  return actor?.role === "animal" && isSolid(actor) ? actor : undefined;
}

export interface AbilityRequest {
  sequence: number;
  ability: HeroAbilityId;
  aim: Point;
  target?: number;
}

/** Uses an ability on the spot. A pursuit goes on afterwards; a refusal changes nothing. */
export function requestAbility(world: World, hero: Hero, request: AbilityRequest): void {
  inTurn(world, hero, () => {
    const target = animalById(world, request.target);
    const outcome = canAct(world, hero) ? checkAbility(world, hero, request.ability, target) : "busy";
    answer(world, hero, request.sequence, outcome);
    if (outcome === "ok") useAbility(world, hero, request.ability, request.aim, target);
  });
}

/** Runs up to an animal and thrusts at it until it is dead, out of sight or out of reach for good. */
export function requestAttack(world: World, hero: Hero, request: { sequence: number; target: number }): void {
  inTurn(world, hero, () => {
    const quarry = animalById(world, request.target);
    if (!canAct(world, hero)) answer(world, hero, request.sequence, "busy");
    else if (!quarry) answer(world, hero, request.sequence, "no-target");
    else if (!isInSight(world, hero, quarry)) answer(world, hero, request.sequence, "out-of-range");
    else pursue(world, hero, quarry, request.sequence);
  });
}

function isInSight(world: World, hero: Hero, quarry: Animal): boolean {
  return distance(world.positionOf(hero), world.positionOf(quarry)) <= world.cells(HERO.pursuitPaces);
}

function pursue(world: World, hero: Hero, quarry: Animal, sequence: number): void {
  const pursuit = { quarry };
  let last: { goal: Point; action: Hero["action"]; hit: Hero["hit"] } | undefined;

  /** Closes in or strikes, and says whether to go on. The first move answers the request. */
  const press = (answering?: number): boolean => {
    const goal = world.positionOf(quarry);
    const check = checkAbility(world, hero, "thrust", quarry);
    if (check !== "out-of-range" && check !== "no-line-of-sight") {
      if (answering !== undefined) answer(world, hero, answering, "ok");
      if (check === "ok") useAbility(world, hero, "thrust", goal, quarry);
      else if (check === "cooling-down") halt(world, hero);
      last = undefined;
      return true;
    }
    const undisturbed = last && last.action === hero.action && last.hit === hero.hit;
    // A route that has run out short of a quarry that stayed put was the nearest that the hero can get.
    if (last && undisturbed && distance(last.goal, goal) < world.cells(1)) return isMoving(hero.motion, world.nowMs);
    last = { goal, action: hero.action, hit: hero.hit };
    queueOrder(world, hero, { sequence: answering, goal, run: true, atMs: world.nowMs, steered: true, explain: false });
    return true;
  };

  const step = (): void => {
    if (hero.pursuit !== pursuit || hero.bucket < 0) return;
    const worthwhile = isSolid(quarry) && canAct(world, hero) && isInSight(world, hero, quarry);
    if (worthwhile && (awaitsRoute(hero) || hero.deferred || press())) {
      world.after(PURSUIT_STEP_MS, step);
    } else {
      hero.pursuit = undefined;
      world.changed.add(hero);
    }
  };

  hero.pursuit = pursuit;
  world.changed.add(hero);
  press(sequence);
  world.after(PURSUIT_STEP_MS, step);
}
