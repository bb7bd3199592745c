import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { CLOSE_CODES, EXPULSION_CODES, rejoinWaitMs } from "@surefoot/protocol";
import { Random } from "@surefoot/world";
import { postJoin } from "../game-server.ts";
import type { Exit, Stage, Visit } from "../scenarios/scenario.ts";
import { Link } from "./link.ts";
import { Surroundings } from "./surroundings.ts";
import { count } from "./tally.ts";
import type { Troop } from "./troop.ts";

/** A request that is still open this long after the last was sent has failed. */
const ANSWER_MS = 5000;
const POLL_MS = 25;
/** After these a page does not rejoin by itself. */
const FINAL_CODES: number[] = [CLOSE_CODES.displaced, ...Object.values(EXPULSION_CODES)];

/** One player. It acts on a fixed schedule, whether or not the server keeps up. */
export class Bot {
  readonly #troop: Troop;
  readonly #number: number;
  readonly #random: Random;
  readonly #tab = randomUUID();
  #key: string | undefined;
  #visit: Visit | undefined;
  #isSentAway = false;

  constructor(troop: Troop, number: number) {
    this.#troop = troop;
    this.#number = number;
    this.#random = new Random(new Random(troop.brief.plan.seed).below(2 ** 32) ^ Math.imul(number, 0x2c1b3c6d));
  }

  /** None while it is between rooms. */
  get visit(): Visit | undefined {
    return this.#visit?.link.isOpen ? this.#visit : undefined;
  }

  /** Joins for the first time. With no stage yet, the bot starts at the spawn and finds out what the stage is. */
  async enter(stage: Stage | undefined): Promise<Stage | undefined> {
    try {
      this.#visit = await this.#join(this.#troop.brief.plan.map, stage);
      this.#troop.tally.counts.joined++;
    } catch (error) {
      this.#troop.tally.counts.failed++;
      count(this.#troop.tally.refusals, (error as Error).message);
    }
    return this.#visit && { ground: this.#visit.surroundings.ground, spawn: this.#visit.spawn };
  }

  /** Plays until the troop stops. Whenever a visit ends it joins again as a page does, at the same pace. */
  async live(stage: Stage): Promise<void> {
    const troop = this.#troop;
    while (this.#visit) {
      const map = await this.#play(this.#visit);
      this.#visit = undefined;
      for (let failures = 1; !this.#visit && !this.#isSentAway && !troop.isStopping; failures++) {
        this.#visit = await this.#join(map, stage).catch((error: Error) => {
          count(troop.tally.errors, `could not rejoin: ${error.message}`);
          return sleep(rejoinWaitMs(failures), undefined);
        });
      }
    }
  }

  async #join(map: string | undefined, stage: Stage | undefined): Promise<Visit> {
    const troop = this.#troop;
    const { target, plan, run } = troop.brief;
    const startedMs = performance.now();
    const at = stage && map !== undefined ? troop.scenario.startAt(stage, this.#random) : undefined;
    const bot = target.token ? { run, at } : undefined;
    const reply = await postJoin(target, { name: `Bot ${this.#number + 1}`, key: this.#key, tab: this.#tab, map, bot });
    this.#key = reply.key;
    const surroundings = new Surroundings(reply, await troop.groundOf(reply.map), troop.groundOf);
    const check = this.#number < plan.checkers ? { asksServer: bot !== undefined } : undefined;
    const decodes = troop.scenario.decodes || !!check;
    const link = await Link.open(target.url, reply, { surroundings, decodes, check }, troop);
    troop.tally.joinsMs.push(performance.now() - startedMs);
    return {
      link,
      surroundings,
      spawn: stage?.spawn ?? link.placeOf(link.hero),
      roomId: reply.seat.roomId,
      random: this.#random,
    };
  }

  /** Plays one visit out, and gives the map to ask for next: none to go on wherever the hero is. */
  async #play(visit: Visit): Promise<string | undefined> {
    const { link } = visit;
    const troop = this.#troop;
    const { map } = troop.brief.plan;
    const exit = await this.#keepBeat(visit);
    const deadlineMs = performance.now() + ANSWER_MS;
    while (link.isOpen && link.requests.waiting > 0 && performance.now() < deadlineMs) await sleep(POLL_MS);

    const code = link.isOpen ? undefined : await link.closed;
    if (code === CLOSE_CODES.portal) {
      troop.tally.counts.portals++;
      return troop.scenario.travels ? undefined : map;
    }
    const isSilent = link.requests.waiting > 0;
    link.requests.giveUp();
    if (code !== undefined) {
      if (!link.hasFailed) count(troop.tally.errors, `the link was closed with code ${code}`);
      this.#isSentAway = FINAL_CODES.includes(code);
      if (!troop.isStopping) await sleep(rejoinWaitMs(0));
    } else if (exit === "drop") {
      troop.tally.counts.drops++;
      link.drop();
    } else if (isSilent) {
      link.drop();
    } else {
      link.leave();
      await Promise.race([link.closed, sleep(ANSWER_MS)]);
    }
    if (exit !== "retire") return undefined;
    this.#key = undefined;
    return map;
  }

  /** Ends when the scenario says so, the link closes or the troop stops. */
  #keepBeat(visit: Visit): Promise<Exit | undefined> {
    const { link, random } = visit;
    const troop = this.#troop;
    const { beatMs } = troop.scenario;
    const decide = troop.scenario.play(visit);
    const { promise, resolve } = Promise.withResolvers<Exit | undefined>();
    const offsetMs = random.below(beatMs);
    let dueMs = performance.now() + offsetMs;
    const beat = (): void => {
      const nowMs = performance.now();
      const order = decide(link.placeOf(link.hero));
      if (typeof order === "string") return void end(order);
      troop.tally.lagsMs.push(Math.max(0, nowMs - dueMs));
      link.send(order, Math.min(dueMs, nowMs));
      dueMs += beatMs;
      timer = setTimeout(beat, Math.max(0, Math.ceil(dueMs - nowMs)));
    };
    let timer = setTimeout(beat, offsetMs);
    const end = (exit?: Exit): void => {
      clearTimeout(timer);
      troop.onStop.delete(end);
      resolve(exit);
    };
    troop.onStop.add(end);
    void link.closed.then(() => end());
    if (troop.isStopping) end();
    return promise;
  }
}
