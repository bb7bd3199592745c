import type { Hero } from "../actor.ts";
import type { ItemId } from "../combat/items.ts";
import { canEarn, earn, withParty } from "../progress/earning.ts";
import { type Progress, withFeat, withItems } from "../progress/progress.ts";
import type { World } from "../world.ts";
import type { QuestStep } from "./quest-schema.ts";
import { questOf, stepOf } from "./quests.ts";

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

/** Counts one deed, once, for each of its doers and their party members here whose present step it fits. */
export function credit(world: World, doers: readonly Hero[], fits: (step: QuestStep) => boolean): void {
  for (const hero of new Set(doers.flatMap((doer) => withParty(world, doer)))) creditAlone(world, hero, fits);
}

export function creditAlone(world: World, hero: Hero, fits: (step: QuestStep) => boolean): void {
  const step = stepOf(hero.progress);
  if (step?.map === world.mapId && canEarn(world, hero) && fits(step)) earn(world, hero, advanced(hero.progress));
}
