import type { Point } from "@surefoot/nav";
import { type Animal, isSolid } from "../actor.ts";
import { ABILITIES } from "../combat/abilities.ts";
import { heal } from "../combat/health.ts";
import { checkAbility, useAbility } from "../combat/use-ability.ts";
import { endOf, isMoving, positionAt } from "../motion/motion.ts";
import { travel } from "../motion/travel.ts";
import { walkAlong } from "../motion/walk.ts";
import { LEISURE_MS } from "../rules.ts";
import type { Errand, World } from "../world.ts";
import { thinkAt } from "./attention.ts";
import { isWatchful, sightingsOf } from "./senses.ts";
import type { Thought, ThoughtJob } from "./think.ts";

/** How often a watchful animal looks round, and how often one does that has seen somebody. */
const GLANCE_MS = 600;
const WARY_GLANCE_MS = 250;
const IDLE_MS = 1000;
/** A decision dates from when it was due, so that one walk runs into the next, but never from longer ago than this. */
const BACKDATE_MS = 60;
const LATE_MS = 250;
/** How far a victim may have got while the worker was deciding to attack it. */
const SLIP_PACES = 0.8;

type ThoughtErrand = Errand<ThoughtJob, Thought>;

/** The decisions that are due, up to a limit. The rest wait their turn. */
export function takeThoughtErrands(world: World, limit: number): ThoughtErrand[] {
  const errands: ThoughtErrand[] = [];
  for (const animal of world.animalsDue) {
    if (errands.length >= limit) break;
    world.animalsDue.delete(animal);
    if (animal.health <= 0 || animal.thinkAtMs === undefined) continue;
    if (animal.reelingUntilMs > world.nowMs) thinkAt(world, animal, animal.reelingUntilMs);
    else errands.push(thoughtErrand(world, animal, animal.thinkAtMs));
  }
  return errands;
}

function thoughtErrand(world: World, animal: Animal, dueMs: number): ThoughtErrand {
  const { motion, hit, species, home, range, patrol, memory, randomState, mood, leader } = animal;
  const { map } = world;
  // A species' thresholds are for its own health, before it is scaled to a group of heroes.
  const health = (animal.health * species.health) / animal.maxHealth;
  const nowMs = Math.max(
    Math.min(dueMs, world.nowMs),
    world.nowMs - BACKDATE_MS,
    Math.min(motion.startMs, world.nowMs),
  );
  const at = positionAt(motion, nowMs);
  const job: ThoughtJob = { species, nowMs, at, home, range, patrol, memory, randomState, mood, health };
  // Fields that do not apply are left out, as each one costs time on the way to the worker.
  if (isMoving(motion, nowMs)) job.destination = endOf(motion);
  if (leader && isSolid(leader)) job.leaderGoal = endOf(leader.motion);
  if (animal.fedAtMs !== undefined) job.fedAtMs = animal.fedAtMs;
  if (animal.readyAtMs.charge !== undefined) job.chargeReadyAtMs = animal.readyAtMs.charge;
  if (animal.attackers || isWatchful(animal)) job.sightings = sightingsOf(world, animal, at);
  animal.thinkAtMs = undefined;

  const settle = (thought: Thought | undefined): void => {
    if (animal.health <= 0 || animal.thinkAtMs !== undefined) return;
    const late = world.nowMs - nowMs > LATE_MS;
    // A route that starts where the animal no longer is would make it jump, and one over an older map may cross a wall.
    if (!thought || animal.motion !== motion || world.map !== map || (late && job.destination && thought.route)) {
      if (!thought) animal.memory = {};
      thinkAt(world, animal, world.nowMs + (thought ? 0 : IDLE_MS));
      return;
    }
    const startMs = late ? world.nowMs : nowMs;
    const hurtMeanwhile = animal.hit !== hit && thought.mood === "calm";
    carryOut(world, animal, thought, at, startMs);
    const busyUntilMs = thought.ability && strike(world, animal, thought.ability);
    thinkAt(
      world,
      animal,
      busyUntilMs ?? (hurtMeanwhile ? world.nowMs : nextDecisionMs(animal, job, thought, startMs)),
    );
  };
  return { job, settle };
}

function carryOut(world: World, animal: Animal, thought: Thought, from: Point, startMs: number): void {
  const { species } = animal;
  if (thought.mood !== animal.mood || thought.trail) world.changed.add(animal);
  animal.memory = thought.memory;
  animal.randomState = thought.randomState;
  animal.mood = thought.mood;
  animal.trail = thought.trail ?? animal.trail;
  if (thought.healing) heal(world, animal, thought.healing);
  if (thought.reappearAt) world.warp(animal, thought.reappearAt);
  if (thought.route) {
    const paces = thought.haste ? thought.haste * species.runPacesPerSecond : species.walkPacesPerSecond;
    travel(
      world,
      animal,
      walkAlong(thought.route, from, thought.leisurely ? world.nowMs + LEISURE_MS : startMs, world.cells(paces)),
    );
  }
}

/** Begins an ability if the world still allows it, and gives the time at which the animal has recovered. */
function strike(world: World, animal: Animal, { id, target }: NonNullable<Thought["ability"]>): number {
  const victim = world.actors.get(target);
  if (!victim || !isSolid(victim) || checkAbility(world, animal, id, victim, SLIP_PACES) !== "ok") return world.nowMs;
  useAbility(world, animal, id, world.positionOf(victim), victim);
  return world.nowMs + ABILITIES[id].windUpMs + ABILITIES[id].recoverMs;
}

function nextDecisionMs(animal: Animal, job: ThoughtJob, thought: Thought, startMs: number): number {
  const arrivalMs = isMoving(animal.motion, startMs) ? animal.motion.endMs : undefined;
  const wantedMs = thought.forMs === undefined ? (arrivalMs ?? startMs + IDLE_MS) : startMs + thought.forMs;
  // An animal sees a decision to chase, rest or stumble through; otherwise it keeps an eye on those around it.
  const committed = thought.forMs !== undefined && thought.mood !== "calm";
  const glanceMs = job.sightings ? WARY_GLANCE_MS : isWatchful(animal) ? GLANCE_MS : Number.POSITIVE_INFINITY;
  return Math.min(wantedMs, committed ? (arrivalMs ?? wantedMs) : startMs + glanceMs);
}
