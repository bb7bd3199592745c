import type { Deal, PuzzleGame, Win } from "@surefoot/protocol";
import type { HeroRecord } from "../heroes/hero-record.ts";
import type { Run } from "./run.ts";

export interface Table {
  game: PuzzleGame;
  /** The title screen's tables stand in no world. */
  place?: { roomId: string; mapId: string; name: string; isGate: boolean };
}

/** Made by the server when it reserves a seat. No client has a say in it. */
export interface Guest {
  /** Whose seats count together: a hero's in a world, an address's on the title screen. */
  holder: string;
  hero?: Pick<HeroRecord, "heroId" | "name" | "botRun">;
}

/** The leaderboard of a deal, if it has one. A gate has its own. */
export function contestOf({ game, place }: Table, { source, id }: Pick<Deal, "source" | "id">): string | undefined {
  if (source === "own") return undefined;
  if (source === "easy" && place?.isGate) return `gate ${place.mapId} ${place.name}`;
  return `${game} ${id ?? source}`;
}

export function isRanked({ hero }: Guest): boolean {
  return hero !== undefined && hero.botRun === undefined;
}

export function whyUnranked({ deal, aid }: Run, guest: Guest): Win["ranking"] | undefined {
  if (deal.source === "own") return "own-board";
  if (aid !== "none") return aid;
  return isRanked(guest) ? undefined : "guest";
}

/** Whether a win counts in the hero's world. Hints are allowed; a gate accepts its own board alone. */
export function earnsCredit({ place }: Table, { deal, aid }: Run): boolean {
  return place !== undefined && aid !== "solver" && (place.isGate ? deal.source === "easy" : deal.source !== "own");
}
