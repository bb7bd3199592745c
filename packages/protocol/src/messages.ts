import type { Point, RouteOutcome } from "@surefoot/nav";
import { HERO_ABILITIES, ITEM_IDS, type Notice, type Progress } from "@surefoot/world";
import { z } from "zod";
import type { JoinRefusal, JoinReply } from "./joining.ts";
import { MAX_CHAT_LENGTH } from "./limits.ts";
import type { TableSeat } from "./tables.ts";
import { printable } from "./text.ts";

/** Far beyond any map, yet small enough for exact arithmetic on the lattice. */
const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
/** One series for `move`, `attack` and `use`. It starts from 1 and wraps. */
const sequence = z.int().min(0).max(0xffff);
const actorId = z.int().min(1);

/** What a client may send. Anything else closes its socket. */
export const clientMessages = {
  move: z.object({
    sequence,
    /** In cells. */
    goal: point,
    run: z.boolean().optional(),
    /** The room time at which the client's prediction starts. The server allows `HERO.backdateMs` into the past. */
    atMs: z.number().optional(),
    /** Sent by a key or a held pointer rather than a click, so it does not work a portal underfoot. */
    steered: z.boolean().optional(),
    /** Asks for a `search` report. */
    explain: z.boolean().optional(),
  }),
  /** Run up to an animal and thrust until it dies or another request comes. */
  attack: z.object({ sequence, target: actorId }),
  /** Stop and use an ability where the hero stands. A thrust needs a target; the rest need only an aim, in cells. */
  use: z.object({ sequence, ability: z.enum(HERO_ABILITIES), aim: point, target: actorId.optional() }),
  /** The camera, in map pixels. With no centre it follows the hero, and needs sending only when its size changes. */
  view: z.object({ width: z.number().positive(), height: z.number().positive(), centre: point.optional() }),
  /** Hear what a person has to say. The client walks the hero to within `HERO.handPaces` first. */
  talk: z.object({ target: actorId }),
  consume: z.object({ item: z.enum(ITEM_IDS) }),
  /** From a pedlar who is within `HERO.earshotPaces`. */
  buy: z.object({ target: actorId, item: z.enum(ITEM_IDS) }),
  chat: z.object({
    channel: z.enum(["nearby", "party", "room"]),
    text: z.string().max(MAX_CHAT_LENGTH).transform(printable),
  }),
  /** Marks a spot, in cells, for the party. */
  ping: z.object({ at: point }),
  /** The rest are requests: see `Replies`. */
  sit: z.object({ table: z.string().max(200) }),
  clock: z.undefined(),
  roster: z.undefined(),
  who: z.undefined(),
  check: z.undefined(),
};

export type ClientMessages = { [Type in keyof typeof clientMessages]: z.infer<(typeof clientMessages)[Type]> };

export interface Replies {
  /** A seat in the room of a puzzle table within `HERO.handPaces`. */
  sit: TableSeat;
  /** The room's time, by which motions run, and the share of the time that the room's thread spends working. */
  clock: { nowMs: number; tickLoad: number };
  /** Heroes anywhere in the room, for the minimap: at most a hundred, up to two seconds old, in cells. */
  roster: { id: number; x: number; y: number }[];
  /** Who is in the room: at most two hundred. */
  who: HeroCard[];
  /** For load-test bots alone: the entities in this client's view as the server has them, after the next patch. */
  check: Record<string, Record<string, unknown>> | undefined;
}

export interface HeroCard {
  /** Public, and the same in every room and on every visit. */
  id: string;
  name: string;
  look: number;
  level: number;
}

export interface PartyMember extends HeroCard {
  mapId: string;
  /** For a member elsewhere, the next map on the way there, if portals lead there at all. */
  via?: string;
  /** Its entity, if it is in the same map. */
  actorId: number;
  at: Point;
  wounds: number;
}

export interface ChatLine {
  channel: ClientMessages["chat"]["channel"];
  from: HeroCard;
  /** The speaker's entity, if it is in this room. */
  actorId?: number;
  text: string;
}

export interface SearchReport {
  sequence: number;
  outcome: RouteOutcome;
  micros: number;
  /** The length of the grid path, in cells. */
  cost: number;
  /** The turning points of the grid path. This and the next two are for `unpackPoints`. */
  cells: string;
  route: string;
  /** The cells that the search opened, up to a limit. */
  opened: string;
  openedCount: number;
  goal: Point;
}

/** What a client is told of a room's map. */
export type Place = Pick<JoinReply, "map" | "species">;

export interface ServerMessages {
  /** The map or a species has changed. It comes before the first patch that depends on that. */
  place: Place;
  search: SearchReport;
  /** On arrival, and whenever something more that the hero has earned is safely stored. */
  progress: Progress;
  /** `storage` says that rewards and portals are waiting for it, or no longer are. `slow-down` drops a chat line. */
  notice:
    | Notice
    | { type: "storage"; up: boolean }
    | { type: "slow-down" }
    | { type: "portal-shut"; reason: JoinRefusal };
  chat: ChatLine;
  /** About once a second: every member who is playing, this hero included. */
  party: PartyMember[];
  ping: { from: HeroCard; mapId: string; at: Point };
}
