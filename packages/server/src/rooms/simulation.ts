import { randomInt } from "node:crypto";
import { Navigator } from "@surefoot/nav";
import { TICK_MS } from "@surefoot/protocol";
import {
  changeMap,
  type Explain,
  type FoundRoute,
  type RouteJob,
  type Stocking,
  stock,
  type Thought,
  type ThoughtJob,
  takeRouteErrands,
  takeThoughtErrands,
  World,
} from "@surefoot/world";
import type { LoadedMap } from "../maps/map-catalogue.ts";
import type { Services } from "../services.ts";
import type { Batch } from "../workers/route-worker.ts";
import { ErrandDesk } from "./errand-desk.ts";

/** Few enough that one worker is done with them well within a tick. Past this, animals think less often. */
const THOUGHTS_PER_BATCH = 1000;
const THOUGHT_BATCHES_AWAY = 2;
/** Long enough for routes to be back in time for the tick. */
const ROUTE_LEAD_MS = 12;

/** A world running on the real clock, with its searches and thoughts done in the pool. */
export class Simulation {
  readonly world: World;
  #map: LoadedMap;
  /** What the desks send with each batch. */
  readonly #terrain: Pick<Batch<unknown>, "navigation" | "cellsPerPace">;
  readonly #services: Services;
  readonly #routes: ErrandDesk<RouteJob, FoundRoute>;
  readonly #thoughts: ErrandDesk<ThoughtJob, Thought>;
  readonly #explain: Explain;
  readonly #startedMs = performance.now();
  #routeTimer: NodeJS.Timeout | undefined;
  /** Decisions that were due and still waiting at the end of the last tick. */
  #backlog = 0;

  constructor(map: LoadedMap, services: Services, explain: Explain) {
    const { pools, log } = services;
    this.#map = map;
    this.#services = services;
    this.#explain = explain;
    this.world = new World(map.id, map.playable, new Navigator(map.navigation), randomInt(2 ** 31));
    this.#terrain = { navigation: map.navigation, cellsPerPace: this.world.projection.cellsPerPace };
    this.#routes = new ErrandDesk(pools.quick, "routes", this.#terrain, log);
    this.#thoughts = new ErrandDesk(pools.quick, "thoughts", this.#terrain, log);
    this.#stock((stocking) => stock(this.world, stocking));
  }

  /** Goes on with another version of the map, and with the species as they now are. */
  changeMap(map: LoadedMap): void {
    const { world } = this;
    void this.#release(this.#map);
    this.#map = map;
    this.catchUp();
    this.#stock((stocking) => changeMap(world, map.playable, new Navigator(map.navigation), stocking));
    Object.assign(this.#terrain, { navigation: map.navigation, cellsPerPace: world.projection.cellsPerPace });
  }

  /** Runs the world up to the present. */
  catchUp(): void {
    this.world.advance(Math.floor(performance.now() - this.#startedMs));
  }

  applyResults(): void {
    const { metrics } = this.#services;
    const found = this.#routes.settle();
    const straight = found.filter((route) => route.straight).length;
    metrics.routes.inc({ way: "straight" }, straight);
    metrics.routes.inc({ way: "searched" }, found.length - straight);
    metrics.decisions.inc(this.#thoughts.settle().length);
  }

  /** Books the sending of all requests that will be waiting just before the next tick. */
  bookRoutes(): void {
    this.#routeTimer = setTimeout(() => {
      try {
        this.#routes.send(takeRouteErrands(this.world, this.#explain));
      } catch (err) {
        this.#services.log.error({ err }, "A request failed");
      }
    }, TICK_MS - ROUTE_LEAD_MS);
  }

  /** `share` is how much of the usual limit on thoughts the room can afford. */
  sendThoughts(share: number): void {
    const { animalsDue } = this.world;
    let sent = 0;
    while (this.#thoughts.batchesAway < THOUGHT_BATCHES_AWAY && animalsDue.size > 0) {
      const errands = takeThoughtErrands(this.world, Math.ceil(THOUGHTS_PER_BATCH * share));
      this.#thoughts.send(errands);
      sent += errands.length;
    }
    // An animal that waits does not fall due again, so each second of waiting counts as one more decision missed.
    const missed = (animalsDue.size * TICK_MS) / 1000;
    this.#services.metrics.decisionsDue.inc(Math.max(0, sent + animalsDue.size - this.#backlog) + missed);
    this.#backlog = animalsDue.size;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#routeTimer);
    await this.#release(this.#map);
  }

  #stock(populate: (stocking: Stocking) => string[]): void {
    const { catalogue, settings, log } = this.#services;
    const { id, shipped } = this.#map;
    const unknown = populate({ bestiary: catalogue.bestiary, wanderers: shipped ? 0 : settings.animals });
    if (unknown.length > 0) log.warn(`Map ${id} places animals of unknown species: ${unknown.join(", ")}`);
  }

  /** Gives a map's shared memory back once the batches now away, which are the last to read it, have returned. */
  async #release(map: LoadedMap): Promise<void> {
    await Promise.all([this.#routes.drain(), this.#thoughts.drain()]);
    map.release();
  }
}
