import type { AnimationName, LookAnimation, LookSheet } from "@surefoot/protocol";
import { type Ability, type AbilityId, type Action, speedAt } from "@surefoot/world";
import { type Actor, abilityOf } from "./actor.ts";
import type { Creature } from "./nature.ts";

type Animations = LookSheet["animations"];

const HERO_ANIMATIONS: Partial<Record<AbilityId, AnimationName>> = { sweep: "sweep", stone: "throw", fireball: "cast" };
/** The share of a hero's animation that comes before the blow. */
const HERO_WIND_UP_SHARE = 0.45;
/** An animal's lunge starts this long before its blow. */
const LUNGE_MS = 100;
const RUNNING_FACTOR = 1.3;
const GRAZING = { cycleMs: 9000, share: 0.55, afterMs: 1200 };

/** Far apart for neighbouring ids, so that a herd does not breathe and chew in step. */
function phaseMsOf(actor: Actor): number {
  return (actor.id * 7919) % GRAZING.cycleMs;
}

function frameAfter(animation: LookAnimation, facing: number, passes: number): number {
  const frames = animation.directions[facing];
  const step = Math.floor(Math.max(0, passes) * frames.length);
  return frames[animation.loops ? step % frames.length : Math.min(step, frames.length - 1)];
}

function frameAt(animation: LookAnimation, facing: number, elapsedMs: number): number {
  return frameAfter(animation, facing, elapsedMs / animation.durationMs);
}

export function isRunning(actor: Actor<Creature>, cellsPerPace: number): boolean {
  const { motion, nature, timeMs } = actor;
  const isFast = speedAt(motion, timeMs) > nature.walkPacesPerSecond * cellsPerPace * RUNNING_FACTOR;
  return actor.isWalking && (isFast || motion.acceleration > 0);
}

function heroActing(actor: Actor, action: Action, ability: Ability, animations: Animations): number | undefined {
  const sinceBlowMs = actor.timeMs - action.startMs - ability.windUpMs;
  if (sinceBlowMs >= ability.recoverMs) return undefined;
  const animation = animations[HERO_ANIMATIONS[action.name as AbilityId] ?? "attack"] ?? animations.idle;
  const msPerPass =
    sinceBlowMs < 0 ? ability.windUpMs / HERO_WIND_UP_SHARE : ability.recoverMs / (1 - HERO_WIND_UP_SHARE);
  return frameAfter(animation, actor.facing, HERO_WIND_UP_SHARE + sinceBlowMs / msPerPass);
}

function animalActing(actor: Actor, action: Action, ability: Ability, animations: Animations): number | undefined {
  const elapsedMs = actor.timeMs - action.startMs;
  const { form, windUpMs } = ability;
  const { idle, cast = idle, windup = idle, attack = idle } = animations;
  if (form === "blast" || form === "heal") {
    return elapsedMs < windUpMs ? frameAt(cast, actor.facing, elapsedMs) : undefined;
  }
  const lungeMs = elapsedMs - windUpMs + (form === "charge" ? 0 : LUNGE_MS);
  if (lungeMs < 0) return frameAt(windup, actor.facing, elapsedMs);
  return lungeMs < attack.durationMs ? frameAt(attack, actor.facing, lungeMs) : undefined;
}

function atEase(actor: Actor, animations: Animations): LookAnimation {
  if (actor.mood === "resting") return animations.rest ?? animations.idle;
  const hasSettled = actor.mood === "calm" && actor.timeMs - actor.motion.endMs > GRAZING.afterMs;
  const isHungry = (actor.timeMs + phaseMsOf(actor)) % GRAZING.cycleMs < GRAZING.cycleMs * GRAZING.share;
  return (hasSettled && isHungry && animations.graze) || animations.idle;
}

/** The index of the frame that shows what a creature is doing. */
export function poseOf(actor: Actor<Creature>, animations: Animations, cellsPerPace: number): number {
  const { action, facing, hit, timeMs } = actor;
  const { idle, walk, run = walk, die = idle, hurt } = animations;
  if (action?.name === "die") return frameAt(die, facing, timeMs - action.startMs);
  if (actor.isWalking) {
    const gait = isRunning(actor, cellsPerPace) ? run : walk;
    if (!gait.stridePixels) return frameAt(gait, facing, timeMs);
    return frameAfter(gait, facing, actor.walkedPixels / gait.stridePixels[facing]);
  }
  const ability = abilityOf(action);
  const acting = actor.nature.sort === "hero" ? heroActing : animalActing;
  const actingFrame = action && ability && acting(actor, action, ability, animations);
  if (actingFrame !== undefined) return actingFrame;
  if (hurt && hit && hit.damage > 0 && timeMs - hit.atMs < hurt.durationMs) {
    return frameAt(hurt, facing, timeMs - hit.atMs);
  }
  const animation = atEase(actor, animations);
  return frameAt(animation, facing, animation.loops ? timeMs + phaseMsOf(actor) : timeMs - actor.moodSinceMs);
}
