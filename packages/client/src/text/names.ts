import type { SpeciesCard } from "@surefoot/protocol";
import { ITEMS, type ItemId, type Notice } from "@surefoot/world";
import { usesTouch } from "../player/preferences.ts";
import { english } from "./english.ts";
import { type TextKey, t } from "./language.ts";

/*
 * What the game ships is translated by its id. What a host brings keeps the words that the host gave it, and never
 * passes through the translator, which would read some of its characters as syntax.
 */

export function mapName(id: string, given = id): string {
  return Object.hasOwn(english.maps, id) ? t(`maps.${id}` as TextKey) : given;
}

/** A species with no name of its own is called after its look. */
export function speciesName({ name, look }: SpeciesCard): string {
  return name ?? t(`species.${look}` as TextKey);
}

export function personName(id: string): string {
  return Object.hasOwn(english.people, id) ? t(`people.${id}.name` as TextKey) : id;
}

export function itemEffect(item: ItemId): string {
  const { healing, might } = ITEMS[item];
  return t(healing ? "journey.heals" : "journey.strengthens", { healing, percent: Math.round(100 * (might - 1)) });
}

export function gateText(gate: string): string {
  return t(Object.hasOwn(english.gates, gate) ? (`gates.${gate}` as TextKey) : "journey.sealed");
}

/** Empty for a step that has no such text. */
export function questText(id: string, part: "title" | `${number}.${"goal" | "tip" | "says"}`): string {
  return t(`quests.${id}.${part}` as TextKey, { context: usesTouch.value ? "touch" : undefined, defaultValue: "" });
}

/** The pages of a dialogue. */
export function speechOf({ person, says, quest }: Extract<Notice, { type: "talk" }>): string[] {
  const smallTalk = Object.hasOwn(english.people, person) ? (`people.${person}.says` as TextKey) : "journey.greeting";
  const speech = quest ? questText(quest.id, `${quest.step}.says`) : says?.trim() || t(smallTalk);
  return speech.split(/\s*\n\s*/);
}
