import { basename } from "node:path/posix";
import { setTimeout as sleep } from "node:timers/promises";
import { cellOf } from "@surefoot/nav";
import type { Place } from "@surefoot/protocol";
import type { Target } from "../game-server.ts";
import type { Plan, ScenarioName } from "../plan.ts";
import { churn } from "../scenarios/churn.ts";
import { crowd } from "../scenarios/crowd.ts";
import { fight } from "../scenarios/fight.ts";
import { roam } from "../scenarios/roam.ts";
import type { Scenario, Stage } from "../scenarios/scenario.ts";
import { Bot } from "./bot.ts";
import { fetchGround, type Ground } from "./ground.ts";
import { count, emptyTally, type Tally } from "./tally.ts";

const SCENARIO_BY_NAME: Record<ScenarioName, Scenario> = { roam, crowd, fight, churn };

const MOST_SCOUTS = 3;

export interface Brief {
  target: Target;
  plan: Plan;
  /** Names the run's heroes on the server. */
  run: string;
  /** Which of the plan's processes this is, from 0. */
  share: number;
}

/** What a process has seen and spent since it was last asked. */
export interface Reading {
  tally: Tally;
  online: number;
  cpuSeconds: number;
}

/** The size of the plan's map, and the bots' places on it, in cells. */
export interface Whereabouts {
  grid: { width: number; height: number };
  /** The copies of that map that they are in. */
  rooms: string[];
  places: [x: number, y: number][];
}

/** The bots of one process. */
export class Troop {
  readonly brief: Brief;
  readonly scenario: Scenario;
  readonly onStop = new Set<() => void>();
  tally = emptyTally();
  isStopping = false;
  readonly #bots: Bot[] = [];
  readonly #lives: Promise<unknown>[] = [];
  readonly #grounds = new Map<string, Promise<Ground>>();
  #stage: Stage | undefined;
  #lastRead = { atMs: performance.now(), online: 0, cpu: process.cpuUsage() };

  constructor(brief: Brief) {
    this.brief = brief;
    this.scenario = SCENARIO_BY_NAME[brief.plan.scenario];
  }

  /** A scene is named by its content, so it is the same from whichever process it comes. */
  readonly groundOf = async ({ id, sceneUrl }: Place["map"]): Promise<Ground> => {
    const name = basename(sceneUrl);
    const fetching = this.#grounds.get(name) ?? fetchGround(this.brief.target, sceneUrl);
    this.#grounds.set(name, fetching);
    fetching.catch(() => this.#grounds.delete(name));
    const ground = await fetching;
    // Bots that join later start on the map as it is then.
    if (this.#stage && id === this.brief.plan.map) this.#stage.ground = ground;
    return ground;
  };

  /** Sends one bot ahead, which wakes the room and finds out the map for the rest. */
  async scout(): Promise<void> {
    while (
      !this.#stage &&
      !this.isStopping &&
      this.#bots.length < MOST_SCOUTS &&
      this.#nextNumber < this.brief.plan.players
    ) {
      this.#stage = await this.#enlist();
    }
  }

  /** Resolves when every other bot has joined or failed to. */
  async ramp(): Promise<void> {
    const { players, rampSeconds, processes } = this.brief.plan;
    if (!this.#stage) {
      const rest = Math.max(0, Math.ceil((players - this.#nextNumber) / processes));
      this.tally.counts.failed += rest;
      if (rest > 0) count(this.tally.refusals, "not tried after the first bots failed", rest);
      return;
    }
    const entries: Promise<unknown>[] = [];
    const startedMs = performance.now();
    while (this.#nextNumber < players) {
      const waitMs = startedMs + (1000 * rampSeconds * this.#nextNumber) / players - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      if (this.isStopping) break;
      entries.push(this.#enlist());
    }
    await Promise.all(entries);
  }

  read(): Reading {
    const { tally } = this;
    const before = this.#lastRead;
    const online = this.#bots.filter((bot) => bot.visit).length;
    const now = { atMs: performance.now(), online, cpu: process.cpuUsage() };
    this.#lastRead = now;
    this.tally = emptyTally();
    tally.counts.playerSeconds = ((online + before.online) / 2) * ((now.atMs - before.atMs) / 1000);
    return { tally, online, cpuSeconds: (now.cpu.user + now.cpu.system - before.cpu.user - before.cpu.system) / 1e6 };
  }

  whereabouts(): Whereabouts {
    const { width = 0, height = 0 } = this.#stage?.ground.grid ?? {};
    const visits = this.#bots
      .flatMap(({ visit }) => visit ?? [])
      .filter(({ surroundings }) => surroundings.place.map.id === this.brief.plan.map);
    const cells = visits.map(({ link }) => cellOf(link.placeOf(link.hero)));
    return {
      grid: { width, height },
      rooms: visits.map(({ roomId }) => roomId),
      places: cells.map(({ x, y }) => [x, y]),
    };
  }

  /** Resolves when every bot has had its last answer, or given up on it, and left. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const end of this.onStop) end();
    await Promise.all(this.#lives);
  }

  get #nextNumber(): number {
    return this.brief.share + this.#bots.length * this.brief.plan.processes;
  }

  #enlist(): Promise<Stage | undefined> {
    const stage = this.#stage;
    const bot = new Bot(this, this.#nextNumber);
    const entry = bot.enter(stage);
    this.#bots.push(bot);
    this.#lives.push(entry.then((own) => own && bot.live(stage ?? own)));
    return entry;
  }
}
