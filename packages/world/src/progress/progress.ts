import { ITEM_IDS, ITEMS, type ItemId } from "../combat/items.ts";
import { HERO, LEVELS } from "../rules.ts";

/** All that a hero has earned. It is never changed in place, so a copy that is being stored stays as it was. */
export interface Progress {
  readonly experience: number;
  /** Animals that it has helped to bring down. */
  readonly hunted: number;
  readonly bag: Readonly<Partial<Record<ItemId, number>>>;
  /** What gates ask for. */
  readonly feats: readonly string[];
  readonly questsDone: readonly string[];
  /** How far it has got in the first quest that is not done. */
  readonly step: number;
  readonly count: number;
}

export const NO_PROGRESS: Progress = {
  experience: 0,
  hunted: 0,
  bag: {},
  feats: [],
  questsDone: [],
  step: 0,
  count: 0,
};

/** The experience at which a level begins. Each level takes one step more than the last. */
export function experienceFor(level: number): number {
  return (LEVELS.experienceStep * level * (level - 1)) / 2;
}

export function levelOf({ experience }: Pick<Progress, "experience">): number {
  return Math.min(LEVELS.highest, Math.floor((1 + Math.sqrt(1 + (8 * experience) / LEVELS.experienceStep)) / 2));
}

export function maxHealthOf(progress: Progress): number {
  return HERO.health + LEVELS.health * (levelOf(progress) - 1);
}

export function bestSpearOf({ bag }: Progress): ItemId | undefined {
  return ITEM_IDS.findLast((item) => bag[item] && ITEMS[item].might > 1);
}

/** What a hero's damage is multiplied by: its level, and the best spear in its bag. */
export function mightOf(progress: Progress): number {
  const spear = bestSpearOf(progress);
  return (1 + LEVELS.might * (levelOf(progress) - 1)) * (spear ? ITEMS[spear].might : 1);
}

export function hasRoomFor({ bag }: Progress, item: ItemId): boolean {
  return ITEMS[item].coins > 0 || (bag[item] ?? 0) < ITEMS[item].most;
}

/** Adds to the bag as many as fit, or with a negative count takes them out. What is worth coins becomes coins. */
export function withItems(progress: Progress, item: ItemId, count: number): Progress {
  const { coins } = ITEMS[item];
  const kept = coins > 0 ? "coin" : item;
  const { [kept]: held = 0, ...rest } = progress.bag;
  const total = Math.min(ITEMS[kept].most, held + count * (coins || 1));
  return { ...progress, bag: total > 0 ? { ...rest, [kept]: total } : rest };
}

export function withFeat(progress: Progress, feat: string): Progress {
  return progress.feats.includes(feat) ? progress : { ...progress, feats: [...progress.feats, feat] };
}
