import { EventEmitter } from "node:events";
import type { Broadcasts } from "./backbone.ts";

export interface Member {
  id: string;
  /** Its name in the proxy's configuration. A lone process needs none. */
  node: string | undefined;
  /** The share of the last pulse that its main thread spent working. */
  load: number;
  /** Rooms open only on one that is serving. One that is leaving still answers for the heroes that it is saving. */
  phase: "starting" | "serving" | "leaving" | "gone";
}

type Pulse = Member & { count: number };

const PULSE_MS = 500;
/* The rest are counted in this process's own pulses, so that neither its stall nor Redis's makes others seem dead. */
const SILENT_FOR_DEAD = 8;
const UNHEARD_FOR_LAPSE = 4;
/** Long enough for every other process to have reconnected, and listed its rooms again. */
const HEARD_FOR_RETURN = 4;

interface RosterEvents {
  pulse: [];
  gone: [member: Member];
  /** This process can no longer tell what the others are doing. */
  lapse: [];
  return: [];
  /** Another process, which is not on its way out, has this one's name. */
  namesake: [];
}

/** Which processes are alive. Each tells all, itself included, and so also finds out whether it is being heard. */
export class Roster extends EventEmitter<RosterEvents> {
  readonly #presence: Broadcasts;
  readonly #own: Pulse;
  readonly #heard = new Map<string, { member: Member; silence: number }>();
  readonly #timer = setInterval(() => this.#pulse(), PULSE_MS);
  #utilization = performance.eventLoopUtilization();
  #pulsedMs = performance.now();
  #echoedCount = 0;
  #echoesToReturn: number;

  constructor(presence: Broadcasts, { id, node }: Pick<Member, "id" | "node">, isAlone: boolean) {
    super();
    this.#presence = presence;
    this.#own = { id, node, load: 0, phase: "starting", count: 0 };
    this.#heard.set(id, { member: this.#own, silence: 0 });
    this.#echoesToReturn = isAlone ? 0 : HEARD_FOR_RETURN;
    void presence.subscribe("pulse", (pulse: Pulse) => (pulse.id === id ? this.#hearOwn(pulse) : this.#hear(pulse)));
  }

  get isInTouch(): boolean {
    return this.#echoesToReturn === 0;
  }

  get members(): Member[] {
    return Array.from(this.#heard.values(), ({ member }) => member);
  }

  has(id: string): boolean {
    return this.#heard.has(id);
  }

  lapse(): void {
    const wasInTouch = this.isInTouch;
    this.#echoesToReturn = HEARD_FOR_RETURN;
    if (wasInTouch && this.#own.phase !== "gone") this.emit("lapse");
  }

  async enter(phase: Member["phase"]): Promise<void> {
    this.#own.phase = phase;
    if (phase === "gone") clearInterval(this.#timer);
    await this.#presence.publish("pulse", this.#own);
  }

  #pulse(): void {
    const [nowMs, utilization] = [performance.now(), performance.eventLoopUtilization()];
    const hasStalled = this.#heard.size > 1 && nowMs - this.#pulsedMs > (SILENT_FOR_DEAD - 2) * PULSE_MS;
    if (hasStalled || this.#own.count - this.#echoedCount >= UNHEARD_FOR_LAPSE) this.lapse();
    this.#own.load = performance.eventLoopUtilization(utilization, this.#utilization).utilization;
    this.#own.count++;
    this.#pulsedMs = nowMs;
    this.#utilization = utilization;
    this.emit("pulse");
    void this.#presence.publish("pulse", this.#own);
  }

  #hearOwn({ count }: Pulse): void {
    // Echoes that were held up arrive together, and say nothing of the others.
    if (count < this.#own.count - 1) return;
    this.#echoedCount = count;
    for (const other of this.#heard.values()) {
      if (other.member !== this.#own && ++other.silence >= SILENT_FOR_DEAD) this.#strikeOut(other.member);
    }
    if (!this.isInTouch && --this.#echoesToReturn === 0) this.emit("return");
  }

  #hear(member: Member): void {
    if (member.phase === "gone") this.#strikeOut(member);
    else this.#heard.set(member.id, { member, silence: 0 });
    if (["starting", "serving"].includes(member.phase) && member.node === this.#own.node) this.emit("namesake");
  }

  #strikeOut(member: Member): void {
    this.#heard.delete(member.id);
    this.emit("gone", member);
  }
}
