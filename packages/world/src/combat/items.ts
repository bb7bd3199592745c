/** What picking each kind of loot up gives. */
export const ITEMS = {
  coin: { coins: 1, healing: 0 },
  pelt: { coins: 5, healing: 0 },
  herb: { coins: 0, healing: 15 },
  meat: { coins: 0, healing: 30 },
  potion: { coins: 0, healing: 100 },
} as const;

export type ItemId = keyof typeof ITEMS;
