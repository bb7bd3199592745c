import { distance, type Point } from "@surefoot/nav";
import type { Fighter } from "../actor.ts";
import { watchContacts } from "../motion/contact.ts";
import { createMotion, directionOf } from "../motion/motion.ts";
import { straightWay } from "../motion/slide.ts";
import { halt, travel } from "../motion/travel.ts";
import type { World } from "../world.ts";
import { ABILITIES, type AbilityId, type AbilityOutcome } from "./abilities.ts";
import type { Ability, AbilityOf } from "./ability-schema.ts";
import { isWindingUp, show } from "./action.ts";
import { hurt, isFoe } from "./damage.ts";
import { heal } from "./health.ts";
import { launch } from "./missile.ts";
import { hurtArea, reaches } from "./reach.ts";

/** A strike follows a target that has stepped back this far during the wind-up. */
const LUNGE_PACES = 0.8;

/** Whether an ability can begin now. One aimed at the ground always can, and falls short if the aim is too far. */
export function checkAbility(
  world: World,
  user: Fighter,
  id: AbilityId,
  target: Fighter | undefined,
  leewayPaces = 0,
): AbilityOutcome {
  const ability: Ability = ABILITIES[id];
  if (user.reelingUntilMs > world.nowMs) return "busy";
  if (target && "rangePaces" in ability && ability.form !== "sweep") {
    const reach = reaches(world, world.positionOf(user), ability.rangePaces + leewayPaces, target);
    if (reach !== "ok") return reach;
  } else if (ability.form === "strike") {
    return "no-target";
  }
  if ((user.readyAtMs[id] ?? 0) > world.nowMs) return "cooling-down";
  return isWindingUp(world, user) ? "busy" : "ok";
}

/** Stops the user and begins the wind-up. The blow falls later, unless something interrupts it. */
export function useAbility(world: World, user: Fighter, id: AbilityId, aim: Point, target: Fighter | undefined): void {
  const ability: Ability = ABILITIES[id];
  halt(world, user);
  if (user.role === "hero") user.graceUntilMs = 0;
  user.readyAtMs[id] = world.nowMs + ability.cooldownMs;
  const action = show(world, user, id, target ? world.positionOf(target) : aim);

  world.after(ability.windUpMs, () => {
    if (user.action !== action || user.bucket < 0) return;
    const at = world.positionOf(user);
    const victim = target && isFoe(world, user, target) ? target : undefined;
    switch (ability.form) {
      case "strike":
        if (victim && reaches(world, at, ability.rangePaces + LUNGE_PACES, victim) === "ok") {
          hurt(world, user, victim, { ...ability, ability: id }, at);
        }
        return;
      case "sweep":
        return hurtArea(world, user, at, ability.rangePaces, { ...ability, ability: id });
      case "blast":
        return hurtArea(world, user, action.aim, ability.blastPaces, { ...ability, ability: id });
      case "missile":
        return launch(world, user, id, ability, victim ? world.positionOf(victim) : action.aim);
      case "charge":
        return charge(world, user, id, ability, action.aim);
      case "heal":
        return heal(world, user, ability.healing);
    }
  });
}

function charge(world: World, user: Fighter, id: AbilityId, ability: AbilityOf<"charge">, aim: Point): void {
  const from = world.positionOf(user);
  const direction = directionOf(from, aim) ?? { x: 0, y: 1 };
  const points = straightWay(world, from, direction, distance(from, aim) + world.cells(ability.overrunPaces));
  travel(world, user, createMotion({ startMs: world.nowMs, points, acceleration: world.cells(ability.acceleration) }));
  user.reelingUntilMs = user.motion.endMs + ability.recoverMs;
  watchContacts(world, user, user.radiusPaces, (body) => {
    if (!isFoe(world, user, body)) return;
    // The victim is tossed to whichever side it was on, and so out of the charger's way.
    const at = world.positionOf(body);
    const side = Math.sign((at.y - from.y) * direction.x - (at.x - from.x) * direction.y) || 1;
    const origin = { x: at.x + side * direction.y - direction.x / 2, y: at.y - side * direction.x - direction.y / 2 };
    hurt(world, user, body, { ...ability, ability: id }, origin);
  });
}
