import { randomInt } from "node:crypto";
import { Navigator } from "@surefoot/nav";
import {
  type Bestiary,
  type Explain,
  type FoundRoute,
  type RouteJob,
  stock,
  type Thought,
  type ThoughtJob,
  takeRouteErrands,
  takeThoughtErrands,
  World,
} from "@surefoot/world";
import type { LoadedMap } from "../maps/map-catalogue.ts";
import type { Services } from "../services.ts";
import { ErrandDesk } from "./errand-desk.ts";

/** Few enough that one worker is done with them well within a tick. Past this, animals think less often. */
const THOUGHTS_PER_BATCH = 1000;
const THOUGHT_BATCHES_AWAY = 2;

/** A world running on the real clock, with its searches and thoughts done in the pool. */
export class Simulation {
  readonly world: World;
  readonly #map: LoadedMap;
  readonly #services: Services;
  readonly #routes: ErrandDesk<RouteJob, FoundRoute>;
  readonly #thoughts: ErrandDesk<ThoughtJob, Thought>;
  readonly #startedMs = performance.now();

  constructor(map: LoadedMap, bestiary: Bestiary, services: Services) {
    const { pools, log, settings } = services;
    this.#map = map;
    this.#services = services;
    this.world = new World(map.playable, randomInt(2 ** 31));
    const terrain = { navigation: map.navigation, cellsPerPace: this.world.projection.cellsPerPace };
    this.#routes = new ErrandDesk(pools.quick, "routes", terrain, log);
    this.#thoughts = new ErrandDesk(pools.quick, "thoughts", terrain, log);
    const wanderers = map.shipped ? 0 : settings.animals;
    const unknown = stock(this.world, { bestiary, navigator: new Navigator(map.navigation), wanderers });
    if (unknown.length > 0) log.warn(`Map ${map.id} places animals of unknown species: ${unknown.join(", ")}`);
  }

  /** Runs the world up to the present. */
  catchUp(): World {
    this.world.advance(Math.floor(performance.now() - this.#startedMs));
    return this.world;
  }

  applyResults(): void {
    const { metrics } = this.#services;
    const found = this.#routes.settle();
    const straight = found.filter((route) => route.straight).length;
    metrics.routes.inc({ way: "straight" }, straight);
    metrics.routes.inc({ way: "searched" }, found.length - straight);
    metrics.decisions.inc(this.#thoughts.settle().length);
  }

  sendRoutes(explain: Explain): void {
    this.#routes.send(takeRouteErrands(this.world, explain));
  }

  sendThoughts(): void {
    while (this.#thoughts.batchesAway < THOUGHT_BATCHES_AWAY && this.world.animalsDue.size > 0) {
      this.#thoughts.send(takeThoughtErrands(this.world, THOUGHTS_PER_BATCH));
    }
  }

  /** Gives the map's shared memory back once no worker can be reading it. */
  async stop(): Promise<void> {
    await Promise.all([this.#routes.drain(), this.#thoughts.drain()]);
    this.#map.release();
  }
}
