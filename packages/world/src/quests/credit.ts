import type { Hero } from "../actor.ts";
import type { Speech } from "../appearance.ts";
import type { ItemId } from "../combat/items.ts";
import { canEarn, earn, withParty } from "../progress/earning.ts";
import { type Progress, withFeat, withItems } from "../progress/progress.ts";
import type { World } from "../world.ts";
import type { QuestStep } from "./quest-schema.ts";
import { QUESTS, questOf, stepOf } from "./quests.ts";

const ALL_STEPS = QUESTS.flatMap(({ steps }) => steps);

/** Something done, as plain data that can reach a party's members in other worlds. */
export interface Deed {
  /** The steps that it counts for, by their places in the whole chain. */
  steps: number[];
  /** Whoever is credited with a talk hears it, once the credit is stored. */
  speech?: Speech;
}

function advanced(progress: Progress): Progress {
  const quest = questOf(progress);
  const step = stepOf(progress);
  if (!quest || !step) return progress;
  // A puzzle that a friend solved counts in full, or the gate would shut on a hero whose quest lies behind it.
  const credited = step.type === "solve" ? withFeat(progress, step.feat) : progress;
  if ("count" in step && progress.count + 1 < step.count) return { ...credited, count: progress.count + 1 };
  if (progress.step + 1 < quest.steps.length) return { ...credited, step: progress.step + 1, count: 0 };
  const questsDone = [...progress.questsDone, quest.id];
  let done: Progress = {
    ...credited,
    questsDone,
    step: 0,
    count: 0,
    experience: progress.experience + quest.experience,
  };
  for (const [item, count] of Object.entries(quest.items)) done = withItems(done, item as ItemId, count);
  return done;
}

/** Counts one deed, once, for each of its doers and their party members, in any world, whose present step it fits. */
export function credit(
  world: World,
  doers: readonly Hero[],
  fits: (step: QuestStep) => boolean,
  speech?: Speech,
): void {
  const steps = ALL_STEPS.flatMap((step, place) => (step.map === world.mapId && fits(step) ? place : []));
  if (steps.length === 0) return;
  const deed = { steps, speech };
  for (const hero of new Set(doers.flatMap((doer) => withParty(world, doer)))) count(world, hero, deed);
  for (const party of new Set(doers.flatMap(({ party }) => party ?? []))) world.parties.get(party)?.deeds.push(deed);
}

/** Counts what was done in another world for the party's members in this one, where no actor is the speaker. */
export function shareDeed(world: World, partyId: string, { steps, speech }: Deed): void {
  const deed = { steps, speech: speech && { ...speech, actorId: 0 } };
  for (const hero of world.parties.get(partyId)?.members ?? []) count(world, hero, deed);
}

export function advanceQuest(world: World, hero: Hero, onceStored?: () => void): void {
  if (canEarn(world, hero)) earn(world, hero, advanced(hero.progress), onceStored);
}

function count(world: World, hero: Hero, { steps, speech }: Deed): void {
  const { progress } = hero;
  const id = questOf(progress)?.id;
  if (id === undefined || !steps.some((place) => ALL_STEPS[place] === stepOf(progress))) return;
  advanceQuest(world, hero, speech && (() => world.tell(hero, { ...speech, quest: { id, step: progress.step } })));
}
