import { artUrl } from "../../art.ts";
import { speciesName } from "../../text/names.ts";
import { art } from "../art.ts";
import { guide } from "../server/guide.ts";
import { artName } from "../text/say.ts";

/** A species that borrows another's look and has no name of its own would be mistaken for that other. */
export function speciesTitle(id: string): string {
  const card = guide.value?.species[id];
  return card && (card.name || card.look === id) ? speciesName(card) : artName(id);
}

export function portraitOf(id: string): string | undefined {
  const card = guide.value?.species[id];
  return card && art.value && artUrl(art.value.looks[card.look].portrait);
}

const PEOPLE_LOOKS = ["elder", "shepherd", "farmer", "innkeeper", "hermit", "guard", "child", "weaver"];

/** The ids of the server's species that suit an object of this class. */
export function speciesFor(type: "animal" | "npc"): string[] {
  return Object.entries(guide.value?.species ?? {})
    .filter(([, { look }]) => PEOPLE_LOOKS.includes(look) === (type === "npc"))
    .map(([id]) => id);
}
