import { distance } from "@surefoot/nav";
import { type Actor, type Animal, type Hero, isHero, isSolid } from "../actor.ts";
import { sendHome } from "../animals/animal.ts";
import { withParty } from "../progress/earning.ts";
import type { World } from "../world.ts";
import { credit, creditAlone } from "./credit.ts";
import { objectiveOf } from "./objective.ts";
import type { QuestStep } from "./quest-schema.ts";
import { stepOf } from "./quests.ts";

type StepOf<Type> = Extract<QuestStep, { type: Type }>;

const WATCH_MS = 250;
/** Near enough to be driving a sheep, or following a wisp. */
const COMPANY_PACES = 7;
/** A penned animal slips out again, for the next herder. */
const PENNED_MS = 6000;

/** Keeps checking the steps that are done by being somewhere, and keeps the hero's arrow pointing the right way. */
export function watchQuest(world: World, hero: Hero, round = 0): void {
  if (hero.bucket < 0) return;
  const step = stepOf(hero.progress);
  if (step?.type !== "outrun") hero.race = undefined;
  if (step?.map === world.mapId) {
    if (step.type === "reach" && isIn(world, hero, step.place)) credit(world, [hero], (other) => other === step);
    if (step.type === "solve") creditAlone(world, hero, () => hero.progress.feats.includes(step.feat));
    if (step.type === "follow" && (round * WATCH_MS) % 1000 === 0)
      creditAlone(world, hero, () => isFollowing(world, hero, step));
    if (step.type === "herd") herd(world, hero, step);
    if (step.type === "outrun") race(world, hero, step);
  }
  const objective = objectiveOf(world, hero);
  if (objective?.x !== hero.objective?.x || objective?.y !== hero.objective?.y) world.changed.add(hero);
  hero.objective = objective;
  // With no portal and no quest here, nothing can change.
  if (objective || step?.map === world.mapId || hero.progress !== hero.shown) {
    world.after(WATCH_MS, () => watchQuest(world, hero, round + 1));
  }
}

function isIn(world: World, actor: Actor, name: string): boolean {
  const at = world.positionOf(actor);
  return world.map.places.some((place) => place.name === name && distance(place.at, at) <= place.radiusCells);
}

function company(world: World, hero: Hero, species: string): Animal[] {
  const isWanted = (actor: Actor): actor is Animal => actor.role === "animal" && actor.kind === species;
  return world.near(world.positionOf(hero), world.cells(COMPANY_PACES), isWanted);
}

function isFollowing(world: World, hero: Hero, { species }: StepOf<"follow">): boolean {
  return withParty(world, hero).some((member) => company(world, member, species).length > 0);
}

function herd(world: World, hero: Hero, step: StepOf<"herd">): void {
  for (const animal of company(world, hero, step.species)) {
    if (animal.penned || !isSolid(animal) || !isIn(world, animal, step.place)) continue;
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
