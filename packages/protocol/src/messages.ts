import type { Point, RouteOutcome } from "@surefoot/nav";
import { HERO_ABILITIES } from "@surefoot/world";
import { z } from "zod";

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
  /** A request: see `Replies`. */
  clock: z.undefined(),
  /** A request: see `Replies`. */
  roster: z.undefined(),
};

export type ClientMessages = { [Type in keyof typeof clientMessages]: z.infer<(typeof clientMessages)[Type]> };

export interface Replies {
  /** The room's time, by which motions run, and the share of each tick that the room spends working. */
  clock: { nowMs: number; tickLoad: number };
  /** Heroes anywhere in the room, for the minimap: at most a hundred, up to two seconds old, in cells. */
  roster: { id: number; x: number; y: number }[];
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

export interface ServerMessages {
  search: SearchReport;
}
