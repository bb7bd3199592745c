import { ITEM_IDS, levelOf, type Progress } from "@surefoot/world";
import { t } from "../text/language.ts";
import { questText } from "../text/names.ts";
import type { Announcement } from "./announcements.ts";

/** What is worth telling a player whose progress has changed. Coins that are picked up float over the hero instead. */
export function gainsBetween(before: Progress, now: Progress): Announcement[] {
  const finished = now.questsDone.filter((id) => !before.questsDone.includes(id));
  const gains: Announcement[] = finished.map((id) => ({
    text: t("journey.questDone", { title: questText(id, "title") }),
    isGrand: true,
  }));
  if (levelOf(now) > levelOf(before))
    gains.push({ text: t("journey.levelUp", { level: levelOf(now) }), isGrand: true });
  const experience = now.experience - before.experience;
  if (experience > 0) gains.push({ text: t("journey.experienceGained", { experience }) });
  for (const item of ITEM_IDS) {
    const gained = (now.bag[item] ?? 0) - (before.bag[item] ?? 0);
    const isWorthTelling = gained > 0 && (item !== "coin" || finished.length > 0);
    if (isWorthTelling) gains.push({ text: `${t(`items.${item}`)} ×${gained}`, icon: item });
  }
  return gains;
}
