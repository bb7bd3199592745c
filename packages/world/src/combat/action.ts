import type { Actor, Fighter } from "../actor.ts";
import type { Action } from "../appearance.ts";
import type { World } from "../world.ts";
import { ABILITIES, type AbilityId } from "./abilities.ts";

export function show(world: World, actor: Actor, name: Action["name"], aim = world.positionOf(actor)): Action {
  actor.action = { name, startMs: world.nowMs, aim };
  world.changed.add(actor);
  return actor.action;
}

export function isWindingUp(world: World, { action }: Fighter): boolean {
  if (!action || !(action.name in ABILITIES)) return false;
  return world.nowMs < action.startMs + ABILITIES[action.name as AbilityId].windUpMs;
}

/** Calls off a blow that has not fallen. Its cooldown stays spent. */
export function interrupt(world: World, fighter: Fighter): void {
  if (!isWindingUp(world, fighter)) return;
  fighter.action = undefined;
  world.changed.add(fighter);
}
