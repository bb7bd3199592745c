import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "./host.ts";
import { MAX_CHAT_LENGTH } from "./limits.ts";
import type { PuzzleGame } from "./tables.ts";
import { printable } from "./text.ts";

export const MAX_ANNOUNCEMENT_LENGTH = 500;
const TEN_YEARS_MINUTES = 10 * 366 * 24 * 60;

const line = (most: number): z.ZodType<string, string> => z.string().max(most).transform(printable);
const reason = line(MAX_CHAT_LENGTH).default("");

/** The query of `GET api/admin/overview`, for a reader that has the earlier readings already. */
export const overviewQuery = z.strictObject({ sinceMs: z.coerce.number().default(0) });

/** The query of `GET api/admin/players`. */
export const playerQuery = z.strictObject({
  /** Part of a name, an address or a map's id, in any letter case, or a player's whole id. */
  search: z.string().max(200).default(""),
  room: z.string().max(64).optional(),
  address: z.string().max(64).optional(),
  limit: z.coerce.number().int().min(1).max(20_000).default(50),
});

/** The body of `POST api/admin/kicks`. */
export const kickRequest = z.strictObject({ player: z.string().max(64), reason });

/** The body of `POST api/admin/sanctions`. */
export const sanctionRequest = z
  .strictObject({
    kind: z.enum(["ban", "mute"]),
    /** The name is only for the list of sanctions. */
    hero: z.strictObject({ id: z.string().regex(/^[\da-f]{12}$/), name: line(500).default("") }).optional(),
    address: z.union([z.ipv4(), z.ipv6(), z.cidrv6().endsWith("/56")]).optional(),
    /** With none, it lasts until it is lifted. */
    minutes: z.number().positive().max(TEN_YEARS_MINUTES).optional(),
    reason,
  })
  .refine(({ hero, address }) => hero ?? address, "Name a hero, an address or both");

/** The body of `POST api/admin/announcements`. */
export const announcementRequest = z.strictObject({ text: line(MAX_ANNOUNCEMENT_LENGTH).pipe(z.string().min(1)) });

/** The body of `POST api/password`. */
export const passwordRequest = z.object({ password: z.string().max(MAX_PASSWORD_LENGTH) });

export type PlayerQuery = z.output<typeof playerQuery>;
export type KickRequest = z.output<typeof kickRequest>;
export type SanctionRequest = z.output<typeof sanctionRequest>;

export interface Sanction extends Omit<SanctionRequest, "minutes"> {
  id: string;
  /** In milliseconds since 1970, as are the other times here. */
  sinceMs: number;
  untilMs?: number;
}

export interface Venue {
  roomId: string;
  /** The title screen's tables stand in no map. */
  mapId?: string;
  /** A puzzle table has one. */
  game?: PuzzleGame;
  isPrivate?: boolean;
}

export interface PlayerRow {
  /** A hero's public id, or the socket's of a guest who has no hero. */
  id: string;
  name?: string;
  level?: number;
  isBot: boolean;
  /** For IPv6, the /56 that one household or school has. */
  address: string;
  venue: Venue;
  sinceMs: number;
  /** Those who have just gone are still listed, so that nobody escapes a ban by leaving. */
  leftMs?: number;
}

export interface PlayerList {
  players: PlayerRow[];
  /** How many match, whatever the limit, and how many of those are connected. */
  total: number;
  connected: number;
}

export interface RoomRow extends Venue {
  players: number;
}

/** What one process did since its last reading. */
export interface Reading {
  atMs: number;
  players: number;
  /** The mean. */
  tickMs: number;
  cpuCores: number;
  memoryBytes: number;
  sentBytesPerSecond: number;
}

export const READING_MS = 2000;
export const READINGS_KEPT_MS = 10 * 60_000;

export interface MapProblem {
  /** Of a map or a species. */
  id: string;
  file: string;
  /** After an error, the file is not served. */
  severity: "error" | "warning";
  message: string;
}

export interface NodeReport {
  /** Empty for a server that is no cluster. */
  name: string;
  isStorageUp: boolean;
  /** Those that have players. */
  rooms: RoomRow[];
  readings: Reading[];
}

/** The body of `GET api/admin/overview`. */
export interface Overview {
  nowMs: number;
  nodes: NodeReport[];
  /** Processes of the cluster that did not answer. */
  silent: string[];
}
