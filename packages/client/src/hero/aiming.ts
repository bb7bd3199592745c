import { distance, type Point } from "@surefoot/nav";
import { directionAt, type HeroAbilityId, PIXELS_PER_PACE, positionAt, stepFrom } from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import { radiansOf } from "../actors/facing.ts";
import type { Creature } from "../actors/nature.ts";
import type { Visit } from "../visit.ts";
import type { Attraction } from "./approach.ts";

const NOTICE_PACES = 12;
const BLIND_AIM_PACES = 7;

/** What a pointer is over: a spot on the ground, in cells, and perhaps an animal, a person or a table. */
export interface Aim {
  at: Point;
  animal: Actor<Creature> | undefined;
  attraction: Attraction | undefined;
}

/** The animal being fought, or else the nearest, one that is angry counting as nearer. */
function likeliestTarget({ cast, hero, map }: Visit): Actor<Creature> | undefined {
  const { at, entity } = hero.actor;
  const noticeCells = NOTICE_PACES * map.projection.cellsPerPace;
  const rank = (animal: Actor): number =>
    animal.id === entity.quarry ? 0 : distance(at, animal.at) / (animal.mood === "angry" ? 3 : 1);
  return [...cast.actors.values()]
    .filter((actor) => actor.isCreature())
    .filter((actor) => actor.isAttackable && distance(at, actor.at) < noticeCells)
    .sort((one, other) => rank(one) - rank(other))[0];
}

function straightAhead({ hero, map }: Visit): Point {
  const { feet, facing } = hero.actor;
  return map.projection.toPoint(stepFrom(feet, directionAt(radiansOf(facing)), BLIND_AIM_PACES * PIXELS_PER_PACE));
}

/** With no pointer to aim by, as on a touch screen, it picks a target itself. */
export function invokeAbility(visit: Visit, ability: HeroAbilityId, pointed?: Aim): void {
  const { hero } = visit;
  const target = pointed?.animal ?? (ability === "thrust" || !pointed ? likeliestTarget(visit) : undefined);
  // An animal is drawn where it was; the aim goes to where it is.
  const aim = target ? positionAt(target.newestMotion, hero.actor.timeMs) : (pointed?.at ?? straightAhead(visit));
  visit.camera.returnToHero();
  if (ability === "thrust" && target) hero.attack(target);
  else hero.use(ability, aim, target);
}
