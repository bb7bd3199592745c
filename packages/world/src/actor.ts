import type { AnimalGroup, Person } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { Memory } from "./animals/mind.ts";
import type { Species } from "./animals/species.ts";
import type { Action, Hit, Mood, Outcome } from "./appearance.ts";
import type { AbilityId } from "./combat/abilities.ts";
import type { ItemId } from "./combat/items.ts";
import { type Motion, standing } from "./motion/motion.ts";
import type { Progress } from "./progress/progress.ts";

interface Presence {
  readonly id: number;
  readonly kind: string;
  /** Changed only through `World.move`. Whatever was planned for one motion lapses when another replaces it. */
  motion: Motion;
  /** Its bucket in the world's index, or -1 while it is not in the world. */
  bucket: number;
  warps: number;
  /** As with a motion, the blow of an action that has been replaced never falls. */
  action: Action | undefined;
}

interface Body extends Presence {
  radiusPaces: number;
  health: number;
  maxHealth: number;
  hit: Hit | undefined;
  /** It is being knocked back or carried by its own charge, and can do nothing until then. */
  reelingUntilMs: number;
  readyAtMs: Partial<Record<AbilityId, number>>;
}

export interface MoveOrder {
  /** Undefined when the hero moves by itself, towards its quarry. */
  sequence: number | undefined;
  goal: Point;
  run: boolean;
  atMs: number;
  steered: boolean;
  explain: boolean;
}

export interface Hero extends Body {
  readonly role: "hero";
  /** Unlike its id, this is the same on every visit. */
  readonly key: string;
  readonly name: string;
  readonly look: number;
  /** Its party's id. */
  readonly party: string | undefined;
  /** What it has earned, stored or not. */
  progress: Progress;
  /** What it has earned that is known to be stored. Players see only this. */
  shown: Progress;
  onceStored: (() => void)[];
  /** It has used a remedy that has yet to take effect. */
  isConsuming: boolean;
  objective: Point | undefined;
  /** A timed run that it is ready for, or has begun. */
  race: { warps: number; endsMs: number | undefined } | undefined;
  checkpoint: Point;
  graceUntilMs: number;
  /** The newest order that no worker has yet, and the hero's `warps` when it was given. */
  order: (MoveOrder & { warps: number }) | undefined;
  /** A worker has one of its orders. */
  searching: boolean;
  /** Costly searches put this off, so that no hero can keep a worker to itself. */
  maySearchAtMs: number;
  /** The newest request of another kind, waiting its turn behind those orders. */
  deferred: (() => void) | undefined;
  answer: { sequence: number; outcome: Outcome } | undefined;
  pursuit: { quarry: Animal } | undefined;
}

export interface Animal extends Body {
  readonly role: "animal";
  readonly species: Species;
  home: Point;
  /** How far from home it roams, in cells. */
  readonly range: number;
  readonly patrol: (NonNullable<AnimalGroup["patrol"]> & { offset: Point }) | undefined;
  /** The first of its group, unless it is that one. */
  readonly leader: Animal | undefined;
  /** Who it is, if it is someone to talk to. */
  readonly person: Person | undefined;
  /** It has been driven into a pen, and counts no more until it is out again. */
  penned: boolean;
  /** Its map no longer has it, so it is never revived. */
  isDismissed: boolean;
  memory: Memory;
  randomState: number;
  mood: Mood;
  /** When it last caught its prey. */
  fedAtMs: number | undefined;
  trail: Point[] | undefined;
  /** Undefined while a worker has its thought. */
  thinkAtMs: number | undefined;
  /** Who has hurt it lately, and when they last did. The latest comes last. */
  attackers: Map<Fighter, number> | undefined;
  /** The keys of the heroes who have hurt it since it was last whole. */
  hunters: Set<string> | undefined;
}

export interface Missile extends Presence {
  readonly role: "missile";
}

export interface Loot extends Presence {
  readonly role: "loot";
  readonly kind: ItemId;
}

export type Fighter = Hero | Animal;
export type Actor = Fighter | Missile | Loot;

export function createPresence<Kind extends string>(id: number, kind: Kind, at: Point): Presence & { kind: Kind } {
  return { id, kind, motion: standing(at, 0), bucket: -1, warps: 0, action: undefined };
}

export function createBody(presence: Presence, radiusPaces: number, health: number): Body {
  return { ...presence, radiusPaces, health, maxHealth: health, hit: undefined, reelingUntilMs: 0, readyAtMs: {} };
}

export function isHero(actor: Actor): actor is Hero {
  return actor.role === "hero";
}

/** Whether it is alive, in the world, and has a body that can be hit or bumped into. */
export function isSolid(actor: Actor): actor is Fighter {
  if (actor.role === "animal") return actor.health > 0 && actor.bucket >= 0 && !actor.species.ethereal;
  return actor.role === "hero" && actor.health > 0 && actor.bucket >= 0;
}
