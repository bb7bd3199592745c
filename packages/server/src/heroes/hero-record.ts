import { hash } from "node:crypto";
import type { HeroSheet } from "@surefoot/world";

/** The right to play a hero. It lapses as soon as the hero is claimed again. */
export interface Claim {
  heroId: string;
  epoch: number;
}

export interface PartyRecord {
  /** Secret: it is half of the party's link. */
  id: string;
  /** It plays in copies of the worlds of its own. */
  isPrivate: boolean;
}

/** The one record that says where a hero is and who has it. */
export interface HeroRecord extends Claim {
  name: string;
  look: number;
  mapId: string;
  /** The room that it was last admitted to, or sent to by a portal. */
  roomId: string | undefined;
  /** The page that claimed it last. */
  tab: string;
  party: PartyRecord | undefined;
  /** The load test that it belongs to. */
  botRun: string | undefined;
  sheet: HeroSheet;
}

/** A hero's id is the hash of its key, so the key itself is kept nowhere. */
export function heroIdOf(key: string): string {
  return hash("sha256", key, "base64url");
}

/** What other players know a hero by. */
export function publicIdOf(heroId: string): string {
  return hash("sha256", heroId, "hex").slice(0, 12);
}
