/** Spears go from the weakest to the mightiest. */
export const ITEM_IDS = ["coin", "pelt", "herb", "meat", "potion", "iron-spear", "jade-spear", "dragon-spear"] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export interface Item {
  /** What it is worth, if it turns into coins when it is picked up. */
  coins: number;
  /** What eating or drinking it restores. */
  healing: number;
  /** What carrying it multiplies a hero's damage by. */
  might: number;
  /** How many a bag holds. */
  most: number;
}

const plain: Item = { coins: 0, healing: 0, might: 1, most: 9 };

export const ITEMS: Readonly<Record<ItemId, Item>> = {
  coin: { ...plain, coins: 1, most: 999_999_999 },
  pelt: { ...plain, coins: 5 },
  herb: { ...plain, healing: 25 },
  meat: { ...plain, healing: 50 },
  potion: { ...plain, healing: 150 },
  "iron-spear": { ...plain, might: 1.4, most: 1 },
  "jade-spear": { ...plain, might: 1.9, most: 1 },
  "dragon-spear": { ...plain, might: 2.4, most: 1 },
};
