import { distance } from "@surefoot/nav";
import { type Actor, type Hero, isHero } from "../actor.ts";
import { sendHome } from "../animals/animal.ts";
import { isMoving } from "../motion/motion.ts";
import { withParty } from "../progress/earning.ts";
import type { World } from "../world.ts";
import { advanceQuest, credit } from "./credit.ts";
import { objectiveOf } from "./objective.ts";
import { quarryNear } from "./quarry.ts";
import type { QuestStep } from "./quest-schema.ts";
import { stepOf } from "./quests.ts";

type StepOf<Type> = Extract<QuestStep, { type: Type }>;

const WATCH_MS = 250;
/** Near enough to be driving a sheep, or following a wisp. */
const COMPANY_PACES = 7;
/** A penned animal slips out again, for the next herder. */
const PENNED_MS = 6000;

/** What the hero's arrow was last worked out from, if nothing in it moves by itself. */
type Stillness = Pick<Hero, "motion" | "progress" | "shown"> & Pick<World, "map">;

/** Keeps checking the steps that are done by being somewhere, and keeps the hero's arrow pointing the right way. */
export function watchQuest(world: World, hero: Hero, round = 0, still?: Stillness): void {
  if (hero.bucket < 0) return;
  const { motion, progress, shown } = hero;
  const { map, mapId } = world;
  const step = stepOf(progress);
  const isUnchanged = still?.motion === motion && still.progress === progress && still.shown === shown;
  if (!isUnchanged || still.map !== map) {
    if (step?.type !== "outrun") hero.race = undefined;
    if (step?.map === mapId) check(world, hero, step, round);
    pointArrow(world, hero);
  }
  // With no portal, no quest here and no party to earn credit elsewhere, nothing can change.
  if (!hero.objective && step?.map !== mapId && hero.progress === shown && !(step && hero.party)) {
    world.unwatched.add(hero);
    return;
  }
  const isLively = step?.map === mapId && ("species" in step || step.type === "outrun");
  const next = isLively || isMoving(motion, world.nowMs) ? undefined : { motion, progress, shown, map };
  world.after(WATCH_MS, () => watchQuest(world, hero, round + 1, next));
}

function check(world: World, hero: Hero, step: QuestStep, round: number): void {
  if (step.type === "reach" && isIn(world, hero, step.place)) credit(world, [hero], (other) => other === step);
  if (step.type === "solve" && hero.progress.feats.includes(step.feat)) advanceQuest(world, hero);
  if (step.type === "follow" && (round * WATCH_MS) % 1000 === 0) follow(world, hero, step);
  if (step.type === "herd") herd(world, hero, step);
  if (step.type === "outrun") race(world, hero, step);
}

function pointArrow(world: World, hero: Hero): void {
  const objective = objectiveOf(world, hero);
  if (objective?.x !== hero.objective?.x || objective?.y !== hero.objective?.y) world.changed.add(hero);
  hero.objective = objective;
}

function isIn(world: World, actor: Actor, name: string): boolean {
  const at = world.positionOf(actor);
  return world.map.places.some((place) => place.name === name && distance(place.at, at) <= place.radiusCells);
}

/** One member counts the party's seconds, so that they pass no faster for many than for one. */
function follow(world: World, hero: Hero, step: StepOf<"follow">): void {
  const members = withParty(world, hero);
  if (members.find(({ progress }) => stepOf(progress) === step) !== hero) return;
  const isFollowing = members.some((member) => quarryNear(world, member, step.species, COMPANY_PACES).length > 0);
  if (isFollowing) credit(world, [hero], (other) => other === step);
}

function herd(world: World, hero: Hero, step: StepOf<"herd">): void {
  for (const animal of quarryNear(world, hero, step.species, COMPANY_PACES)) {
    if (!isIn(world, animal, step.place)) continue;
    animal.penned = true;
    credit(
      world,
      world.near(world.positionOf(animal), world.cells(2 * COMPANY_PACES), isHero),
      (other) => other === step,
    );
    world.after(PENNED_MS, () => sendHome(world, animal));
  }
}

function race(world: World, hero: Hero, step: StepOf<"outrun">): void {
  const { race: run } = hero;
  if (hero.health > 0 && isIn(world, hero, step.from)) {
    if (run?.endsMs !== undefined) world.tell(hero, { type: "race", outcome: "called-off" });
    hero.race = { warps: hero.warps, endsMs: undefined };
  } else if (run && (run.warps !== hero.warps || hero.health <= 0 || world.nowMs > (run.endsMs ?? world.nowMs))) {
    hero.race = undefined;
    world.tell(hero, { type: "race", outcome: "lost" });
  } else if (run && run.endsMs === undefined) {
    run.endsMs = world.nowMs + 1000 * step.seconds;
    world.tell(hero, { type: "race", outcome: "started", endsMs: run.endsMs });
  } else if (run && isIn(world, hero, step.place)) {
    hero.race = undefined;
    credit(world, [hero], (other) => other === step);
  }
}
