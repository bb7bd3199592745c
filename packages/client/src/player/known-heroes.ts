import { recall, remember } from "./storage.ts";

/** What this browser keeps of each hero that it has played, by name. */
export interface KnownHero {
  key: string;
  look: number;
  map: string;
}

export function recallHero(name: string): KnownHero | undefined {
  return recall(`hero.${name.normalize()}`);
}

export function rememberHero(name: string, hero: KnownHero): void {
  remember(`hero.${name.normalize()}`, hero);
}
