import { HERO } from "@surefoot/world";
import { z } from "zod";
import type { LookName } from "./art.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";
import type { HeroCard } from "./messages.ts";
import { printable } from "./text.ts";

const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

function tidyName(typed: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(printable(typed)), ({ segment }) => segment);
  return characters.slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** The body of `POST api/join`. */
export const joinRequest = z.object({
  /** From an earlier reply. With none, or one that the server does not know, the hero is new. */
  key: z.string().max(64).optional(),
  /** With none, the key must be known: that is how a hero is continued on another device. */
  name: z.string().max(200).transform(tidyName).pipe(z.string().regex(VISIBLE)).optional(),
  look: z
    .int()
    .min(0)
    .max(HERO.looks - 1)
    .optional(),
  /** With none, the hero goes on where it is, and a new one starts in the starting map. */
  map: z.string().max(1000).optional(),
  /** In the starting map, the hero goes back to the spawn. It frees one that a changed map has walled in. */
  fromSpawn: z.boolean().optional(),
  /** Random, and the same for as long as the page is open. */
  tab: z.string().min(1).max(64),
  /** The page is rejoining by itself, which is refused if another tab has taken the hero over meanwhile. */
  automatic: z.boolean().optional(),
  /** With none, the hero stays in whatever party it is in. An invitation decides the map. */
  party: z
    .union([z.enum(["start-public", "start-private", "leave"]), z.object({ invite: z.string().max(64) })])
    .optional(),
  /** Needs the admin token. A bot is unranked, and starts near `at`. */
  bot: z
    .object({
      run: z.string().min(1).max(64),
      at: z.object({ x: z.number().min(0).max(1e4), y: z.number().min(0).max(1e4) }).optional(),
    })
    .optional(),
});
export type JoinRequest = z.input<typeof joinRequest>;

export interface SpeciesCard {
  look: LookName;
  /** The name that a host gave it. Shipped species have none, and are translated by id. */
  name?: string;
  /** It can be neither attacked nor touched. */
  ethereal: boolean;
  /** It may attack a hero. */
  dangerous: boolean;
  radiusPaces: number;
  /** Anything much faster is a run. */
  walkPacesPerSecond: number;
}

export interface JoinReply {
  /** For the SDK's `consumeSeatReservation`. */
  seat: { name: string; sessionId: string; roomId: string; processId: string };
  /** The state is sent without its schema, so a page whose `build` meta tag differs from this must reload. */
  build: string;
  /** The secret that continues this hero. */
  key: string;
  /** The key of the hero's entity in the room's state. */
  actorId: number;
  hero: Omit<HeroCard, "level">;
  /** The party's link is the page's address with `?party=` and `invite`. */
  party?: { invite: string; isPrivate: boolean };
  /** Where the menu's way out leads. */
  startMap: string;
  map: { id: string; name: string; sceneUrl: string; maxRoute?: number };
  species: Record<string, SpeciesCard>;
}

export type JoinRefusal =
  | "bad-request"
  | "unknown-map"
  | "broken-map"
  | "full"
  | "too-many-requests"
  | "displaced"
  | "unknown-key"
  | "too-many-heroes"
  | "gated"
  | "unknown-party"
  | "party-full"
  | "storage";

/** The body of any other status than 200. */
export interface JoinError {
  error: JoinRefusal;
}

/** An entry of `GET api/maps`. The starting map comes first. */
export interface MapListing {
  id: string;
  name: string;
  width: number;
  height: number;
  players: number;
  shipped: boolean;
}

/** The body of `GET api/leaderboards`: the ten best by experience, by animals hunted and by coins. */
export type Leaderboards = Record<"experience" | "hunted" | "coins", (HeroCard & { score: number })[]>;
