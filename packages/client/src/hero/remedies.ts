import { ITEM_IDS, ITEMS, type ItemId, maxHealthOf } from "@surefoot/world";
import { announce } from "../journey/announcements.ts";
import { t } from "../text/language.ts";
import type { Visit } from "../visit.ts";

/** In the order of their keys, which follow the abilities'. */
export const REMEDIES = ITEM_IDS.filter((item) => ITEMS[item].healing > 0);

export function takeRemedy({ journey, link, readings }: Visit, item: ItemId): void {
  const progress = journey.progress.value;
  if (!progress.bag[item]) return;
  if (readings.health.value < maxHealthOf(progress)) link.send("consume", { item });
  else announce({ text: t("journey.unhurt") });
}
