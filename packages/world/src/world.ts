import { createProjection, type Layout, type PlayableMap, type Portal, type Projection } from "@surefoot/maps";
import { distance, type Navigator, type Point } from "@surefoot/nav";
import FlatQueue from "flatqueue";
import type { Actor, Animal, Hero } from "./actor.ts";
import { ActorIndex } from "./actor-index.ts";
import type { Flock } from "./animals/flocks.ts";
import type { Notice } from "./appearance.ts";
import { legAt, type Motion, positionAt, standing, timeAfter, travelledAt } from "./motion/motion.ts";
import type { Party } from "./progress/party.ts";
import { Random } from "./random.ts";
import { ELBOW_ROOM_PACES } from "./rules.ts";
import { SpotIndex } from "./spot-index.ts";

/**
 * One map's actors and its agenda. The rules are functions that take a world; each books what must happen next for
 * the exact moment when it must, so the work follows events rather than actors, and no result depends on a tick rate.
 */
export class World {
  readonly mapId: string;
  /** This and the next three are replaced by `setMap`, so nothing may keep them. */
  map: PlayableMap;
  /** For its regions alone. Searches belong to the workers. */
  navigator: Navigator;
  projection: Projection;
  spots: SpotIndex;
  readonly random: Random;
  readonly index: ActorIndex;
  readonly actors = new Map<number, Actor>();
  /** Portals by the grid index of each of their cells. */
  readonly portals = new Map<number, Portal>();
  /** By key. */
  readonly heroes = new Map<string, Hero>();
  /** Heroes who left a moment ago, by key: leaving and coming back wins no respite. */
  readonly justLeft = new Map<string, Hero>();
  /** Heroes whose quest can come to nothing in this map as it is, and so is not being watched. */
  readonly unwatched = new WeakSet<Hero>();
  readonly parties = new Map<string, Party>();
  /** The animals that the map is stocked with, dead ones included. */
  flocks: Flock[] = [];
  nowMs = 0;

  /** Actors that came, went or changed. Whoever shows the world empties it. */
  readonly changed = new Set<Actor>();
  /** Those waiting for a worker, oldest first. */
  readonly heroesWaiting = new Set<Hero>();
  readonly animalsDue = new Set<Animal>();
  /** Heroes who have stepped into a portal to another map. Whoever owns the world takes them there. */
  readonly departures = new Map<Hero, Portal>();
  /** Heroes who have earned something that is not yet on its way to storage. */
  readonly unsaved = new Set<Hero>();
  /** For whoever owns the world to deliver. */
  readonly notices: { hero: Hero; notice: Notice }[] = [];

  readonly #agenda = new FlatQueue<() => void>();
  #lastId = 0;

  constructor(mapId: string, map: PlayableMap, navigator: Navigator, seed: number) {
    this.mapId = mapId;
    this.map = map;
    this.navigator = navigator;
    this.projection = createProjection(map.layout);
    this.random = new Random(seed);
    this.index = new ActorIndex(this.projection);
    this.spots = new SpotIndex(this.cells(ELBOW_ROOM_PACES));
    this.#listPortals();
  }

  /** Everyone keeps their cell, free or not: `changeMap` sees to the rest. */
  setMap(map: PlayableMap, navigator: Navigator): void {
    const isReshaped = !isSameLayout(map.layout, this.map.layout);
    this.map = map;
    this.navigator = navigator;
    this.#listPortals();
    if (!isReshaped) return;
    this.projection = createProjection(map.layout);
    this.index.project(this.projection);
    this.spots = new SpotIndex(this.cells(ELBOW_ROOM_PACES));
    for (const actor of this.actors.values()) {
      this.spots.add(actor);
      this.#track(actor);
    }
  }

  newId(): number {
    return ++this.#lastId;
  }

  cells(paces: number): number {
    return paces * this.projection.cellsPerPace;
  }

  at(timeMs: number, happen: () => void): void {
    this.#agenda.push(happen, timeMs);
  }

  after(delayMs: number, happen: () => void): void {
    this.at(this.nowMs + delayMs, happen);
  }

  /** Books something that happens only if the actor is then still in the world and on its present motion. */
  during(actor: Actor, timeMs: number, happen: () => void): void {
    const { motion } = actor;
    this.at(timeMs, () => {
      if (actor.motion === motion && actor.bucket >= 0) happen();
    });
  }

  advance(toMs: number): void {
    for (let dueMs = this.#agenda.peekValue(); dueMs !== undefined && dueMs <= toMs; dueMs = this.#agenda.peekValue()) {
      this.nowMs = Math.max(this.nowMs, dueMs);
      this.#agenda.pop()?.();
    }
    this.nowMs = Math.max(this.nowMs, toMs);
  }

  add(actor: Actor): void {
    this.actors.set(actor.id, actor);
    this.spots.add(actor);
    this.index.file(actor, this.positionOf(actor));
    this.changed.add(actor);
  }

  remove(actor: Actor): void {
    this.actors.delete(actor.id);
    this.spots.remove(actor);
    this.index.remove(actor);
    this.changed.add(actor);
  }

  tell(hero: Hero, notice: Notice): void {
    this.notices.push({ hero, notice });
  }

  positionOf(actor: Actor): Point {
    return positionAt(actor.motion, this.nowMs);
  }

  move(actor: Actor, motion: Motion): void {
    this.spots.remove(actor);
    actor.motion = motion;
    this.spots.add(actor);
    this.changed.add(actor);
    this.#track(actor);
  }

  /** Puts an actor somewhere without crossing the ground between. */
  warp(actor: Actor, to: Point): void {
    actor.warps++;
    this.move(actor, standing(to, this.nowMs));
  }

  /** The actors within `cells` of a point that pass a test. */
  near<Found extends Actor>(at: Point, cells: number, wanted: (actor: Actor) => actor is Found): Found[] {
    const found: Found[] = [];
    this.index.visitAround(at, cells, (actor) => {
      if (wanted(actor) && distance(this.positionOf(actor), at) <= cells) found.push(actor);
    });
    return found;
  }

  #listPortals(): void {
    this.portals.clear();
    for (const portal of this.map.portals) {
      for (const { x, y } of portal.cells) this.portals.set(y * this.map.grid.width + x, portal);
    }
  }

  #track(actor: Actor): void {
    const { motion } = actor;
    const at = this.positionOf(actor);
    const cells = travelledAt(motion, this.nowMs);
    this.index.file(actor, at);
    const nextCells = cells + this.index.cellsOfLeeway(at, motion.points, legAt(motion, cells));
    if (nextCells < motion.length) this.during(actor, timeAfter(motion, nextCells), () => this.#track(actor));
  }
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Work for a worker. `settle` takes its result, or undefined if the work could not be done. */
export interface Errand<Job, Result> {
  job: Job;
  settle(result: Result | undefined): void;
}
