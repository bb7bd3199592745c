import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { CLOSE_CODES, type JoinReply, rejoinWaitMs, WorldState } from "@surefoot/protocol";
import { Random } from "@surefoot/world";
import { FIELD_PORTAL } from "../../testing/hunting-ground.ts";
import { postJoin } from "../../testing/player.ts";

const BEAT_MS = 2000;
const PORTAL_CHANCE = 0.03;

export const tallyOf = ({ experience, hunted, bag }) => ({ experience, hunted, coins: bag.coin ?? 0 });

/** Hunts in a `huntingGround`, now and then takes a portal, and rejoins as a page does. It notes all that it is shown. */
export class Hunter {
  key: string | undefined;
  /** Set while it is in a room. */
  seat: JoinReply["seat"] | undefined;
  shown = { experience: 0, hunted: 0, coins: 0 };
  portals = 0;
  /** Why joins failed. */
  readonly setbacks: string[] = [];
  /** Whatever it was shown and then was not. */
  readonly losses: string[] = [];
  readonly coinsSeen = new Set<string>();
  readonly #tab = randomUUID();
  readonly #random: Random;
  readonly #stopped = new AbortController();
  readonly #life: Promise<void>;

  constructor(url: string, map: string, seed: number) {
    this.#random = new Random(seed);
    this.#life = this.#live(url, map);
  }

  stop() {
    this.#stopped.abort();
    return this.#life;
  }

  async #live(url: string, map: string) {
    const { signal } = this.#stopped;
    for (let failures = 0; !signal.aborted; ) {
      const code = await this.#visit(url, map).catch(({ message }) => void this.setbacks.push(message));
      if (code !== undefined) failures = 0;
      if (code === CLOSE_CODES.displaced) return void this.losses.push("displaced, though it has no other tab");
      if (code === CLOSE_CODES.portal) this.portals++;
      else await sleep(rejoinWaitMs(failures++), undefined, { signal }).catch(() => {});
    }
  }

  async #visit(url: string, map: string) {
    const response = await postJoin(url, {
      tab: this.#tab,
      ...(this.key ? { key: this.key, automatic: true } : { map }),
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    const { key, seat } = (await response.json()) as JoinReply;
    if (key !== (this.key ?? key)) this.losses.push("its hero");
    this.key = key;
    const seatedMs = performance.now();
    const room = await new Client(url).consumeSeatReservation(seat, WorldState).catch(({ message }) => {
      throw new Error(`no socket after ${Math.round(performance.now() - seatedMs)} ms ${message}`);
    });
    room.reconnection.enabled = false;
    room.onMessage("*", (type, progress) => {
      if (type !== "progress") return;
      const now = tallyOf(progress);
      const isLess = Object.keys(now).some((name) => now[name] < this.shown[name]);
      if (isLess) this.losses.push(`${JSON.stringify(this.shown)} became ${JSON.stringify(now)}`);
      this.shown = now;
      this.seat = seat;
    });
    room.onStateChange(({ entities }) => {
      entities?.forEach(({ kind }, id) => void (kind === "coin" && this.coinsSeen.add(`${seat.roomId} ${id}`)));
    });
    let sequence = 0;
    const beat = setInterval(() => {
      const prey = [...(room.state.entities ?? [])].filter(([, { kind, wounds }]) => kind === "target" && !wounds);
      if (this.#random.chance(PORTAL_CHANCE))
        room.send("move", { sequence: ++sequence, goal: FIELD_PORTAL, run: true });
      else if (prey.length > 0)
        room.send("attack", { sequence: ++sequence, target: Number(this.#random.pick(prey)[0]) });
    }, BEAT_MS * this.#random.between(0.5, 1.5));
    const leave = () => void room.leave();
    const { signal } = this.#stopped;
    if (signal.aborted) leave();
    signal.addEventListener("abort", leave);
    const code = await new Promise<number>((resolve) => room.onLeave(resolve));
    signal.removeEventListener("abort", leave);
    clearInterval(beat);
    this.seat = undefined;
    return code;
  }
}
