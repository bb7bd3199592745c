import type { Hero, MoveOrder } from "../actor.ts";
import { interrupt } from "../combat/action.ts";
import { positionAt } from "../motion/motion.ts";
import { travel } from "../motion/travel.ts";
import { walkAlong } from "../motion/walk.ts";
import { HERO } from "../rules.ts";
import type { Errand, World } from "../world.ts";
import { answer } from "./hero.ts";
import { enterPortal, portalAt } from "./portals.ts";
import type { FoundRoute, RouteJob } from "./route-job.ts";

/** After a search, a hero owes a rest of so many times its cost: it gets a tenth of a worker at most. */
const REST_PER_COST = 10;
/** So much rest is forgiven, so that a few long routes in a row wait for nothing. */
const FORGIVEN_REST_MS = 3000;
/** A worker that was held up makes any search seem costly. */
const LONGEST_REST_MS = 2000;

export function canAct(world: World, hero: Hero): boolean {
  return hero.health > 0 && !world.departures.has(hero);
}

export function awaitsRoute(hero: Hero): boolean {
  return hero.order !== undefined || hero.searching;
}

/** Keeps the order until a worker is free for it. A newer one replaces it, so a flood costs one search a turn. */
export function queueOrder(world: World, hero: Hero, order: MoveOrder): void {
  hero.order = { ...order, warps: hero.warps };
  world.heroesWaiting.add(hero);
}

/** Serves a request once the hero's earlier ones are answered, so that answers never go backwards. */
export function inTurn(world: World, hero: Hero, serve: () => void): void {
  hero.deferred = awaitsRoute(hero) ? serve : undefined;
  if (hero.deferred) world.heroesWaiting.add(hero);
  else serve();
}

/** A player's request to go somewhere. It ends whatever the hero was doing. */
export function requestMove(world: World, hero: Hero, order: MoveOrder & { sequence: number }): void {
  hero.deferred = undefined;
  hero.pursuit = undefined;
  interrupt(world, hero);
  const underfoot = portalAt(world, world.positionOf(hero));
  if (underfoot && !order.steered && underfoot === portalAt(world, order.goal)) {
    inTurn(world, hero, () => {
      answer(world, hero, order.sequence, canAct(world, hero) ? "ok" : "busy");
      if (canAct(world, hero)) enterPortal(world, hero, underfoot, world.positionOf(hero));
    });
  } else {
    const atMs = Math.min(world.nowMs, Math.max(order.atMs, world.nowMs - HERO.backdateMs));
    queueOrder(world, hero, { ...order, atMs });
  }
}

export type Explain = (hero: Hero, order: MoveOrder, found: FoundRoute) => void;
type RouteErrand = Errand<RouteJob, FoundRoute>;

/** The searches that heroes are waiting for. A hero has one under way at most, as each starts where the last leads. */
export function takeRouteErrands(world: World, explain: Explain): RouteErrand[] {
  const errands: RouteErrand[] = [];
  for (const hero of world.heroesWaiting) {
    const { order, deferred } = hero;
    if (hero.bucket < 0) {
      world.heroesWaiting.delete(hero);
    } else if (!awaitsRoute(hero)) {
      world.heroesWaiting.delete(hero);
      hero.deferred = undefined;
      deferred?.();
    } else if (order && !hero.searching && readyAtMs(hero) <= world.nowMs && !world.departures.has(hero)) {
      errands.push(routeErrand(world, hero, order, explain));
    }
  }
  return errands;
}

function readyAtMs({ reelingUntilMs, maySearchAtMs }: Hero): number {
  return Math.max(reelingUntilMs, maySearchAtMs);
}

function chargeFor(world: World, hero: Hero, { micros }: FoundRoute): void {
  const restMs = Math.min(LONGEST_REST_MS, Math.floor((REST_PER_COST * micros) / 1000));
  hero.maySearchAtMs = Math.max(hero.maySearchAtMs, world.nowMs - FORGIVEN_REST_MS) + restMs;
}

function routeErrand(world: World, hero: Hero, order: NonNullable<Hero["order"]>, explain: Explain): RouteErrand {
  const { motion } = hero;
  const startMs = Math.max(order.atMs, motion.startMs, readyAtMs(hero));
  const from = positionAt(motion, startMs);
  hero.order = undefined;
  hero.searching = true;

  const settle = (found: FoundRoute | undefined): void => {
    const reply = (outcome: FoundRoute["outcome"] | "busy"): void => {
      if (order.sequence !== undefined) answer(world, hero, order.sequence, outcome);
    };
    hero.searching = false;
    if (found) chargeFor(world, hero, found);
    if (hero.bucket < 0) return;
    if (hero.warps !== order.warps) {
      // An order given on one side of a portal means nothing on the other.
      reply("ok");
    } else if (!found || hero.health <= 0) {
      reply("busy");
    } else if (hero.motion !== motion) {
      // Something else has moved the hero, so the route starts from the wrong place.
      hero.order ??= order;
    } else {
      reply(found.outcome);
      const paces = order.run ? HERO.runPacesPerSecond : HERO.walkPacesPerSecond;
      travel(world, hero, walkAlong(found.route, from, startMs, world.cells(paces)));
      if (order.explain) explain(hero, order, found);
    }
  };
  return { job: { from, goal: order.goal, maxRoute: world.map.maxRoute, explain: order.explain }, settle };
}
