import { distance } from "@surefoot/nav";
import type { Hero } from "../actor.ts";
import { ITEMS, type ItemId } from "../combat/items.ts";
import { HERO } from "../rules.ts";
import type { World } from "../world.ts";
import { canEarn, earn } from "./earning.ts";
import { bestSpearOf, hasRoomFor, type Progress, withItems } from "./progress.ts";

/** A person of this name, in any map, sells the wares. */
export const PEDLAR = "pedlar";

export interface Ware {
  item: ItemId;
  /** In coins. */
  price: number;
}

export const WARES: readonly Ware[] = [
  { item: "herb", price: 4 },
  { item: "potion", price: 20 },
  { item: "iron-spear", price: 60 },
  { item: "dragon-spear", price: 500 },
];

/** Why a purchase would be refused. Nobody is sold what they could not carry or would not use. */
export function hindranceToBuying(progress: Progress, { item, price }: Ware): "outdone" | "full" | "poor" | undefined {
  const spear = bestSpearOf(progress);
  if (spear && ITEMS[item].might > 1 && ITEMS[item].might <= ITEMS[spear].might) return "outdone";
  if (!hasRoomFor(progress, item)) return "full";
  return (progress.bag.coin ?? 0) < price ? "poor" : undefined;
}

/** The coins go and the ware comes in one change, so that no crash can keep one without the other. */
export function buy(world: World, hero: Hero, sellerId: number, item: ItemId): void {
  const seller = world.actors.get(sellerId);
  const ware = WARES.find((offered) => offered.item === item);
  if (seller?.role !== "animal" || seller.person?.name !== PEDLAR || !ware) return;
  const isInEarshot = distance(world.positionOf(hero), world.positionOf(seller)) <= world.cells(HERO.earshotPaces);
  if (!isInEarshot || hero.health <= 0 || !canEarn(world, hero) || hindranceToBuying(hero.progress, ware)) return;
  earn(world, hero, withItems(withItems(hero.progress, "coin", -ware.price), item, 1));
}
