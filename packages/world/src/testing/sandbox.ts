import type { PlayableMap } from "@surefoot/maps";
import { createGrid, Navigator, prepareNavigation } from "@surefoot/nav";
import { addAnimal } from "../animals/animal.ts";
import { takeThoughtErrands } from "../animals/deciding.ts";
import { shippedSpecies } from "../animals/shipped-species.ts";
import { think } from "../animals/think.ts";
import { addHero } from "../heroes/hero.ts";
import { requestMove, takeRouteErrands } from "../heroes/moving.ts";
import { findRoute } from "../heroes/route-job.ts";
import { takeEarnings } from "../progress/earning.ts";
import { NO_PROGRESS } from "../progress/progress.ts";
import { HERO } from "../rules.ts";
import { World } from "../world.ts";

export const bestiary = shippedSpecies();

export function mapOf(width, height, isWall = (_x, _y) => false, extras: Partial<PlayableMap> = {}): PlayableMap {
  return {
    name: undefined,
    layout: { orientation: "orthogonal", width, height, tileWidth: 16, tileHeight: 16 },
    grid: createGrid(width, height, isWall),
    ice: undefined,
    maxRoute: undefined,
    weather: undefined,
    spawns: [{ name: "start", at: { x: 1, y: 1 } }],
    portals: [],
    animals: [],
    people: [],
    places: [],
    tables: [],
    mazeExit: undefined,
    ...extras,
  };
}

/** A world with no socket and no threads. As on a server, what is sent to a worker comes back a tick later. */
export class Sandbox {
  world: World;
  navigator: Navigator;
  tickMs = 50;
  storageIsUp = true;
  /** Called with each job and the thought that it led to. */
  onThought;
  #returning: (() => void)[] = [];
  #sequence = 0;

  constructor(map: PlayableMap, seed = 1, mapId = "sandbox") {
    this.navigator = new Navigator(prepareNavigation(map.grid));
    this.world = new World(mapId, map, this.navigator, seed);
  }

  /** A hero whom animals may attack at once. */
  hero(x, y, { party = undefined, ...earned } = {}) {
    const whereabouts = { at: { x, y }, checkpoint: this.world.map.spawns[0].at };
    const identity = { id: this.world.newId(), key: `${this.world.newId()}`, name: "A", look: 0, party };
    const hero = addHero(this.world, identity, {
      health: HERO.health,
      whereabouts,
      progress: { ...NO_PROGRESS, ...earned },
    });
    hero.graceUntilMs = 0;
    return hero;
  }

  animal(kind, x, y, placement = {}, traits = {}) {
    const at = { x, y };
    const species = { ...bestiary.get(kind)!, ...traits };
    return addAnimal(this.world, kind, species, {
      at,
      home: at,
      range: 20,
      patrol: undefined,
      leader: undefined,
      ...placement,
    });
  }

  /** An animal that never decides anything. */
  dummy(kind, x, y) {
    return this.animal(kind, x, y, {}, { behaviours: [], prey: [], fears: [] });
  }

  nextSequence() {
    return ++this.#sequence;
  }

  go(hero, x, y, options = {}) {
    const order = { goal: { x, y }, run: false, atMs: this.world.nowMs, steered: false, explain: false, ...options };
    requestMove(this.world, hero, { sequence: this.nextSequence(), ...order });
  }

  at(actor) {
    return this.world.positionOf(actor);
  }

  run(ms, eachTick?: () => void) {
    for (const endMs = this.world.nowMs + ms; this.world.nowMs < endMs; eachTick?.()) this.tick();
  }

  tick() {
    const { world, navigator } = this;
    world.advance(world.nowMs + this.tickMs);
    for (const settle of this.#returning.splice(0)) settle();
    if (this.storageIsUp) for (const hero of world.unsaved) this.#returning.push(takeEarnings(world, hero));
    for (const { job, settle } of takeRouteErrands(world, () => {})) {
      const found = findRoute(navigator, job, () => 0);
      this.#returning.push(() => settle(found));
    }
    for (const { job, settle } of takeThoughtErrands(world, Number.POSITIVE_INFINITY)) {
      const thought = think(
        navigator,
        { ...job, memory: { ...job.memory, explored: job.memory.explored && { ...job.memory.explored } } },
        world.projection.cellsPerPace,
      );
      this.onThought?.(job, thought);
      this.#returning.push(() => settle(thought));
    }
  }
}
