import type { Point } from "@surefoot/nav";
import type { Random } from "@surefoot/world";
import type { Ground } from "../bots/ground.ts";
import type { Link, Order } from "../bots/link.ts";
import type { Surroundings } from "../bots/surroundings.ts";

/** A map, and where new heroes appear on it. */
export interface Stage {
  ground: Ground;
  spawn: Point;
}

export interface Visit {
  link: Link;
  roomId: string;
  surroundings: Surroundings;
  spawn: Point;
  random: Random;
}

/** Ways to end a visit: come back as the same hero after a goodbye or after none, or as a new one. */
export type Exit = "reload" | "drop" | "retire";

export interface Scenario {
  beatMs: number;
  /** Whether its bots must know what is around them. */
  decodes: boolean;
  /** Whether a bot stays in the map that a portal takes it to. */
  travels: boolean;
  startAt(stage: Stage, random: Random): Point;
  /** Gives what a bot does on each beat of one visit, from where it is then. */
  play(visit: Visit): (here: Point) => Order | Exit;
}

export function moveTo(goal: Point): Order {
  return { type: "move", message: { goal } };
}
