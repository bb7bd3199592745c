import type { Point, RouteOutcome } from "@surefoot/nav";
import type { AbilityId, AbilityOutcome } from "./combat/abilities.ts";

/** What others can see of an actor besides where it is. */

export const MOODS = ["calm", "alert", "angry", "afraid", "resting", "triumphant", "baffled"] as const;
export type Mood = (typeof MOODS)[number];

/** The latest thing that an actor did. It stays after it is over; its start and the ability's timing tell when. */
export interface Action {
  /** A missile ends with `burst`, and loot with `taken`, aimed at whoever took it. */
  name: AbilityId | "die" | "burst" | "taken";
  startMs: number;
  aim: Point;
}

/** The latest change of health that is worth a floating number. Healing is negative. */
export interface Hit {
  atMs: number;
  damage: number;
}

/** The answer to a hero's request. */
export type Outcome = RouteOutcome | AbilityOutcome;

/** `says` is a host's own words. With `quest`, the talk was that step; with neither, it is small talk. */
export interface Speech {
  type: "talk";
  actorId: number;
  person: string;
  says?: string;
  quest?: { id: string; step: number };
}

/** Something that one player is told. */
export type Notice =
  | Speech
  | { type: "gate-shut"; gate: string }
  | { type: "race"; outcome: "started"; endsMs: number }
  | { type: "race"; outcome: "lost" | "called-off" };
