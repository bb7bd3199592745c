import type { Entity, LookName, SpeciesCard } from "@surefoot/protocol";
import { type AbilityId, HERO, ITEMS, type ItemId } from "@surefoot/world";

export interface Creature extends SpeciesCard {
  sort: "hero" | "animal";
}

/** What an actor is, which never changes. */
export type Nature = Creature | { sort: "loot"; item: ItemId } | { sort: "missile"; ability: AbilityId };

export function heroLookName(look: number): LookName {
  return `hero-${look}` as LookName;
}

export function natureOf({ kind, look }: Entity, species: Record<string, SpeciesCard>): Nature {
  if (kind === "hero") {
    const { radiusPaces, walkPacesPerSecond } = HERO;
    return {
      sort: "hero",
      look: heroLookName(look ?? 0),
      ethereal: false,
      dangerous: false,
      radiusPaces,
      walkPacesPerSecond,
    };
  }
  if (Object.hasOwn(species, kind)) return { sort: "animal", ...species[kind] };
  return Object.hasOwn(ITEMS, kind)
    ? { sort: "loot", item: kind as ItemId }
    : { sort: "missile", ability: kind as AbilityId };
}
