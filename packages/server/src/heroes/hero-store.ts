import type { HeroSheet } from "@surefoot/world";

/** The right to play a hero. It lapses as soon as the hero is claimed again. */
export interface Claim {
  heroId: string;
  epoch: number;
}

/** The one record that says where a hero is and who has it. */
export interface HeroRecord extends Claim {
  mapId: string;
  /** The room that it was last admitted to, if it has not left by a portal since. */
  roomId: string | undefined;
  /** The page that claimed it last. */
  tab: string;
  sheet: HeroSheet;
}

export interface HeroStore {
  find(heroId: string): Promise<HeroRecord | undefined>;
  /** Stores a record whose epoch is one more than the stored one's, or 1 for a new hero. False if it is not. */
  claim(record: HeroRecord): Promise<boolean>;
  /** False, and nothing is written, if the claim has lapsed. */
  save(claim: Claim, sheet: HeroSheet): Promise<boolean>;
}
