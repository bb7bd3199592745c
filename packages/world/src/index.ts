export { type Actor, type Hero, isHero, type MoveOrder } from "./actor.ts";
export { BUCKET_COLUMNS, type BucketSpan } from "./actor-index.ts";
export { takeThoughtErrands } from "./animals/deciding.ts";
export { shippedSpecies } from "./animals/shipped-species.ts";
export { type Bestiary, readSpecies, type Species } from "./animals/species.ts";
export { type Stocking, stock } from "./animals/stocking.ts";
export { type Thought, type ThoughtJob, think } from "./animals/think.ts";
export { type Action, type Hit, MOODS, type Mood, type Notice, type Outcome } from "./appearance.ts";
export { ABILITIES, type AbilityId, HERO_ABILITIES, type HeroAbilityId } from "./combat/abilities.ts";
export type { Ability } from "./combat/ability-schema.ts";
export { woundsOf } from "./combat/health.ts";
export { ITEM_IDS, ITEMS, type ItemId } from "./combat/items.ts";
export { requestAbility, requestAttack } from "./heroes/fighting.ts";
export { isOutsideGates } from "./heroes/gates.ts";
export { addHero, type HeroSheet, removeHero, sheetOf, type Whereabouts } from "./heroes/hero.ts";
export { type Explain, requestMove, takeRouteErrands } from "./heroes/moving.ts";
export { type FoundRoute, findRoute, MOST_EXPLAINED_POINTS, type RouteJob } from "./heroes/route-job.ts";
export { changeMap } from "./map-change/change-map.ts";
export { heightAt } from "./motion/gravity.ts";
export * from "./motion/motion.ts";
export { stretchOf } from "./motion/stretch.ts";
export { walkAlong } from "./motion/walk.ts";
export { consume, takeEarnings } from "./progress/earning.ts";
export {
  bestSpearOf,
  experienceFor,
  levelOf,
  maxHealthOf,
  NO_PROGRESS,
  type Progress,
} from "./progress/progress.ts";
export { buy, hindranceToBuying, PEDLAR, WARES, type Ware } from "./progress/trade.ts";
export { type Deed, shareDeed } from "./quests/credit.ts";
export { puzzleSolved, tableAtHand, talk } from "./quests/encounters.ts";
export type { QuestStep } from "./quests/quest-schema.ts";
export { QUESTS, questOf, stepOf } from "./quests/quests.ts";
export { Random } from "./random.ts";
export * from "./rules.ts";
export { type Errand, World } from "./world.ts";
