import type { Point } from "@surefoot/nav";
import { type Actor, type Animal, type Fighter, isSolid } from "../actor.ts";
import { rouse } from "../animals/attention.ts";
import { watchContacts } from "../motion/contact.ts";
import { directionAt, directionOf } from "../motion/motion.ts";
import { slideFrom } from "../motion/slide.ts";
import { travel } from "../motion/travel.ts";
import { mightOf } from "../progress/progress.ts";
import { GRUDGE_MS, PHYSICS } from "../rules.ts";
import type { World } from "../world.ts";
import type { AbilityId } from "./abilities.ts";
import { interrupt, isWindingUp } from "./action.ts";
import { die } from "./death.ts";
import { changeHealth } from "./health.ts";

/** Heroes hurt animals and never each other. Animals hurt heroes and their prey. */
export function isFoe(world: World, attacker: Fighter, other: Actor): other is Fighter {
  if (!isSolid(other)) return false;
  if (attacker.role === "hero") return other.role === "animal";
  return other.role === "hero" ? other.graceUntilMs <= world.nowMs : attacker.species.prey.includes(other.kind);
}

export interface Blow {
  ability: AbilityId;
  damage: number;
  knockBack: number;
}

/** Lands a blow that comes from `origin`. */
export function hurt(world: World, attacker: Fighter, victim: Fighter, blow: Blow, origin: Point): void {
  if (victim.role === "animal") noteAttacker(world, victim, attacker);
  const might = attacker.role === "animal" ? attacker.species.might : mightOf(attacker.shown);
  changeHealth(world, victim, Math.round(blow.damage * might));
  const away = directionOf(origin, world.positionOf(victim)) ?? directionAt(world.random.angle());
  knockBack(world, victim, away, blow.knockBack);
  if (victim.health === 0) die(world, victim, attacker, blow.ability);
}

function noteAttacker(world: World, animal: Animal, attacker: Fighter): void {
  const attackers = animal.attackers ?? new Map<Fighter, number>();
  animal.attackers = attackers;
  attackers.delete(attacker);
  attackers.set(attacker, world.nowMs);
  for (const [other, atMs] of attackers) if (world.nowMs - atMs > GRUDGE_MS) attackers.delete(other);

  if (attacker.role === "hero") animal.hunters = (animal.hunters ?? new Set()).add(attacker.key);
  const heroes = animal.hunters?.size ?? 0;
  const maxHealth = animal.species.health * Math.max(1, Math.min(heroes, animal.species.scalesToHeroes));
  animal.health = Math.ceil((animal.health * maxHealth) / animal.maxHealth);
  animal.maxHealth = maxHealth;
  rouse(world, animal);
}

/** A shove too weak to see does nothing, and one weaker than a stagger does not break off a wind-up or a charge. */
function knockBack(world: World, body: Fighter, direction: Point, pacesPerSecond: number): void {
  const paces = pacesPerSecond / (body.role === "animal" ? body.species.weight : 1);
  const committed = isWindingUp(world, body) || (body.motion.acceleration > 0 && body.motion.endMs > world.nowMs);
  if (paces < (committed ? PHYSICS.stagger : PHYSICS.leastShove) && body.health > 0) return;
  interrupt(world, body);
  travel(world, body, slideFrom(world, world.positionOf(body), direction, world.cells(paces)));
  body.reelingUntilMs = body.motion.endMs;
  if (paces < PHYSICS.stagger) return;
  watchContacts(world, body, body.radiusPaces, (other) => {
    const offset = directionOf(world.positionOf(body), world.positionOf(other)) ?? direction;
    const ahead = offset.x * direction.x + offset.y * direction.y > 0;
    if (ahead && other.reelingUntilMs <= world.nowMs) knockBack(world, other, offset, paces * PHYSICS.shove);
  });
}
