import { cellOf, distance, hasLineOfSight, type Navigator, type Point, planRoute, snapToLattice } from "@surefoot/nav";
import type { Animal } from "../actor.ts";
import type { Mood } from "../appearance.ts";
import type { AbilityId } from "../combat/abilities.ts";
import { directionAt, stepFrom } from "../motion/motion.ts";
import { Random } from "../random.ts";
import type { Traits } from "./traits.ts";

/** Someone nearby who matters to the animal. */
export interface Sighting {
  id: number;
  kind: string;
  at: Point;
  radiusPaces: number;
  /** It has hurt the animal lately. */
  attacker: boolean;
  /** The animal's species fears it, or is its prey. */
  feared: boolean;
}

/** What behaviours keep between thoughts. Each field belongs to one of them. */
export interface Memory {
  wanderAtMs?: number;
  patrolStep?: number;
  chaseAgainAtMs?: number;
  chasingSinceMs?: number;
  fleeUntilMs?: number;
  explored?: { marks: Uint8Array; cameBy: number; next?: Point };
}

/** All that an animal knows when it decides. It is plain data, as it travels to a worker. */
export interface Situation
  extends Pick<Animal, "home" | "range" | "patrol" | "memory" | "randomState" | "mood" | "health"> {
  nowMs: number;
  at: Point;
  /** Where it is going, if it is under way. */
  destination?: Point;
  fedAtMs?: number;
  chargeReadyAtMs?: number;
  /** Where its herd's leader is going. */
  leaderGoal?: Point;
  /** Nearest first. */
  sightings?: Sighting[];
}

export interface Intention {
  mood: Mood;
  /** With none it carries on as it was; a single point stops it. */
  route?: Point[];
  /** A share of its running speed. With none it walks. */
  haste?: number;
  /** The route can begin a moment from now. */
  leisurely?: true;
  ability?: { id: AbilityId; target: number };
  healing?: number;
  trail?: Point[];
  /** A spirit vanishes and is at once somewhere else. */
  reappearAt?: Point;
  /** When to decide again. With none, that is at the end of the route or ability, or sooner for a watchful species. */
  forMs?: number;
}

/** In a maze, a spot close by can be half the map away. No animal sets out on such a walk. */
const FURTHEST_PACES = 200;

/** A situation, and the means to work things out about it. */
export class Mind {
  readonly self: Situation;
  readonly species: Traits;
  readonly navigator: Navigator;
  readonly random: Random;
  readonly sightings: Sighting[];
  readonly #cellsPerPace: number;

  constructor(self: Situation, species: Traits, navigator: Navigator, cellsPerPace: number) {
    this.self = self;
    this.species = species;
    this.navigator = navigator;
    this.random = new Random(self.randomState);
    this.sightings = self.sightings ?? [];
    this.#cellsPerPace = cellsPerPace;
  }

  cells(paces: number): number {
    return paces * this.#cellsPerPace;
  }

  pacesTo(point: Point): number {
    return distance(this.self.at, point) / this.#cellsPerPace;
  }

  /** How far a point lies beyond the animal's home range. */
  pacesAstray(point: Point): number {
    return (distance(this.self.home, point) - this.self.range) / this.#cellsPerPace;
  }

  sees(point: Point): boolean {
    return hasLineOfSight(this.navigator.grid, snapToLattice(this.self.at), snapToLattice(point));
  }

  /** The route to a goal, if it can be reached within that many paces. */
  routeTo(goal: Point, maxPaces = FURTHEST_PACES): Point[] | undefined {
    const { at } = this.self;
    if (this.navigator.regionOf(cellOf(goal)) !== this.navigator.regionOf(cellOf(at))) return undefined;
    const { outcome, route } = planRoute(this.navigator, at, goal, { maxRoute: this.cells(maxPaces) });
    return (outcome === "ok" || outcome === "already-there") && route.length > 1 ? route : undefined;
  }

  /** The route to the first of a few proposed goals that has one. */
  routeToAny(propose: () => Point | undefined, maxPaces?: number): Point[] | undefined {
    for (let tries = 0; tries < 10; tries++) {
      const goal = propose();
      const route = goal && this.routeTo(goal, maxPaces);
      if (route) return route;
    }
    return undefined;
  }

  spotNear(centre: Point, cells: number): Point {
    return stepFrom(centre, directionAt(this.random.angle()), cells * Math.sqrt(this.random.next()));
  }

  stop(): Point[] {
    return [snapToLattice(this.self.at)];
  }
}
