import { MAX_NAME_LENGTH } from "@surefoot/protocol";
import { recall, remember } from "./storage.ts";

/** What this browser keeps of each hero that it has played, by name. */
export interface KnownHero {
  key: string;
  /** What the hero is called in the game, where that is not the name it is kept under. */
  ownName?: string;
  look: number;
  map: string;
}

export function recallHero(name: string): KnownHero | undefined {
  return recall(`hero.${name.normalize()}`);
}

/** The name, or else "name 2" and so on: the first under which this key would overwrite no other hero's. */
export function freeNameFor(name: string, key: string): string {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const candidate = suffix
      ? [...name]
          .slice(0, MAX_NAME_LENGTH - suffix.length)
          .join("")
          .trim() + suffix
      : name;
    if ((recallHero(candidate)?.key ?? key) === key) return candidate;
  }
}

export function rememberHero(name: string, hero: KnownHero): void {
  remember(`hero.${name.normalize()}`, hero);
}
