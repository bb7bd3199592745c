import { distance, hasLineOfSight, snapToLattice } from "@surefoot/nav";
import { type Actor, type Animal, createPresence, type Hero, isSolid, type Loot } from "../actor.ts";
import { createMotion, directionAt } from "../motion/motion.ts";
import { straightWay } from "../motion/slide.ts";
import { canEarn, earn } from "../progress/earning.ts";
import { hasRoomFor, withItems } from "../progress/progress.ts";
import { LOOT } from "../rules.ts";
import type { World } from "../world.ts";
import { show } from "./action.ts";
import type { ItemId } from "./items.ts";

const LOOK_FOR_TAKERS_MS = 100;
const FLY_TO_TAKER_MS = 500;

/** For a while, only the heroes with those keys can pick it up. */
export function dropLoot(world: World, animal: Animal, owners: ReadonlySet<string>): void {
  for (const { item, chance, count } of animal.species.drops) {
    for (let roll = 0; roll < count; roll++) if (world.random.chance(chance)) toss(world, item, animal, owners);
  }
}

function toss(world: World, item: ItemId, animal: Animal, owners: ReadonlySet<string>): void {
  const { random } = world;
  const from = world.positionOf(animal);
  const cells = world.cells(random.between(0.8, 2.2));
  const seconds = LOOT.settleMs / 1000;
  const loot: Loot = { ...createPresence(world.newId(), item, from), role: "loot" };
  world.add(loot);
  world.move(
    loot,
    createMotion({
      startMs: world.nowMs,
      points: straightWay(world, from, directionAt(random.angle()), cells),
      speed: (2 * cells) / seconds,
      acceleration: (-2 * cells) / seconds ** 2,
      lift: random.between(8, 11),
    }),
  );
  world.after(LOOT.settleMs, () => awaitTaker(world, loot, owners));
}

function awaitTaker(world: World, loot: Loot, owners: ReadonlySet<string>): void {
  const ageMs = world.nowMs - loot.motion.startMs;
  const at = snapToLattice(world.positionOf(loot));
  const mayTake = (actor: Actor): actor is Hero =>
    actor.role === "hero" &&
    (ageMs > LOOT.reservedMs || owners.has(actor.key)) &&
    isSolid(actor) &&
    canEarn(world, actor) &&
    hasRoomFor(actor.progress, loot.kind);
  const [taker] = world
    .near(at, world.cells(LOOT.reachPaces), mayTake)
    .filter((hero) => hasLineOfSight(world.map.grid, at, snapToLattice(world.positionOf(hero))))
    .sort((a, b) => distance(world.positionOf(a), at) - distance(world.positionOf(b), at));
  if (taker) {
    // It is the taker's from now on, though it lies there until that has been stored.
    earn(world, taker, withItems(taker.progress, loot.kind, 1), () => {
      show(world, loot, "taken", world.positionOf(taker));
      world.after(FLY_TO_TAKER_MS, () => world.remove(loot));
    });
    world.after(LOOT.lastsMs, () => world.remove(loot));
  } else if (ageMs < LOOT.lastsMs) {
    world.after(LOOK_FOR_TAKERS_MS, () => awaitTaker(world, loot, owners));
  } else {
    world.remove(loot);
  }
}
