import type { SpeciesCard } from "@surefoot/protocol";
import { english } from "./english.ts";
import { type TextKey, t } from "./language.ts";

/** What the game ships is translated by its id. What a host brings keeps the name that the host gave it. */
export function mapName(id: string, given = id): string {
  return Object.hasOwn(english.maps, id) ? t(`maps.${id}` as TextKey) : given;
}

/** A species with no name of its own is called after its look. */
export function speciesName({ name, look }: SpeciesCard): string {
  return name ?? t(`species.${look}` as TextKey);
}
