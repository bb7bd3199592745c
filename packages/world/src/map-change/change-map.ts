import type { PlayableMap } from "@surefoot/maps";
import { hasLineOfSight, type Navigator, snapToLattice } from "@surefoot/nav";
import type { Actor, Animal, Hero } from "../actor.ts";
import { sendHome } from "../animals/animal.ts";
import { thinkAt } from "../animals/attention.ts";
import { dismissScattered, type Stocking, stock } from "../animals/stocking.ts";
import { awaitsRoute, queueOrder } from "../heroes/moving.ts";
import { endOf, isMoving, type Motion, RATE_STEPS, standing } from "../motion/motion.ts";
import { watchQuest } from "../quests/watching.ts";
import { HERO } from "../rules.ts";
import { isSameLayout, type World } from "../world.ts";
import { isInObstacle, onFreeGround } from "./free-ground.ts";

/** Looking for free ground can mean a look at every row of the map, so a flood's animals are moved over several turns. */
const RESCUES_AT_ONCE = 200;
const RESCUE_TURN_MS = 50;
/** No decision is dated from longer ago, so a walk that ended before then leads nowhere any more. */
const RECENT_MS = 250;

/** Puts a running world on another version of its map. Gives the ids of unknown species, as `stock` does. */
export function changeMap(world: World, map: PlayableMap, navigator: Navigator, stocking: Stocking): string[] {
  const walkCellsPerSecond = world.cells(HERO.walkPacesPerSecond);
  if (!isSameLayout(map.layout, world.map.layout)) dismissScattered(world);
  world.setMap(map, navigator);
  const unknown = stock(world, stocking);
  for (const actor of world.actors.values()) {
    if (actor.role === "hero") reroute(world, actor, walkCellsPerSecond);
    else if (actor.role === "animal") stopIfCutOff(world, actor);
    else if (!isCutOff(world, actor.motion)) continue;
    else if (actor.role === "missile") world.remove(actor);
    // Loot's age is that of its motion.
    else standOnFreeGround(world, actor, actor.motion.startMs);
  }
  const animals = world.flocks.flatMap(({ members = [] }) => members);
  const isStranded = (animal: Animal): boolean =>
    isInObstacle(world, animal.home) || isInObstacle(world, endOf(animal.motion));
  rescue(world, animals.filter(isStranded));
  for (const explorer of animals.filter(({ memory }) => memory.explored)) {
    explorer.memory = {};
    sendHome(world, explorer);
  }
  return unknown;
}

/** The part that is already behind counts too, as a new motion may be dated from a moment ago. */
function isCutOff(world: World, { points }: Motion): boolean {
  if (isInObstacle(world, points[0])) return true;
  return points.some((point, index) => index > 0 && !hasLineOfSight(world.map.grid, points[index - 1], point));
}

function standOnFreeGround(world: World, actor: Actor, startMs: number): void {
  world.move(actor, standing(onFreeGround(world, world.positionOf(actor), actor.motion.points[0]), startMs));
}

/**
 * Every hero gets a new motion, so that whatever was planned on the old map lapses: portals ahead, and searches under
 * way. A walk goes on from that moment as soon as its new route is found.
 */
function reroute(world: World, hero: Hero, walkCellsPerSecond: number): void {
  const { motion } = hero;
  const { nowMs } = world;
  hero.checkpoint = onFreeGround(world, hero.checkpoint);
  standOnFreeGround(world, hero, nowMs);
  if (isMoving(motion, nowMs) && motion.acceleration === 0 && !awaitsRoute(hero)) {
    const run = motion.speed > walkCellsPerSecond + 1 / RATE_STEPS;
    const goal = endOf(motion);
    queueOrder(world, hero, { sequence: undefined, goal, run, atMs: nowMs, steered: true, explain: false });
  }
  if (world.unwatched.delete(hero)) watchQuest(world, hero);
}

function stopIfCutOff(world: World, animal: Animal): void {
  if (animal.motion.endMs < world.nowMs - RECENT_MS || !isCutOff(world, animal.motion)) return;
  world.move(animal, standing(snapToLattice(world.positionOf(animal)), world.nowMs));
  thinkAt(world, animal, world.nowMs);
}

/** Those whose turn is yet to come decide nothing until then. */
function rescue(world: World, animals: Animal[]): void {
  for (const [index, animal] of animals.entries()) {
    const turnMs = world.nowMs + Math.floor(index / RESCUES_AT_ONCE) * RESCUE_TURN_MS;
    const moveOut = (): void => {
      animal.home = onFreeGround(world, animal.home);
      if (animal.bucket >= 0 && isInObstacle(world, world.positionOf(animal))) {
        standOnFreeGround(world, animal, world.nowMs);
      }
    };
    thinkAt(world, animal, turnMs + 1);
    if (index < RESCUES_AT_ONCE) moveOut();
    else world.at(turnMs, moveOut);
  }
}
