import { CloseCode } from "@colyseus/sdk";
import { batch, signal } from "@preact/signals";
import { CLOSE_CODES, type JoinRefusal, type JoinReply, rejoinWaitMs } from "@surefoot/protocol";
import { type Entry, writeAddress } from "../player/address.ts";
import { loadMapScene } from "../terrain/loaded-scene.ts";
import { Visit } from "../visit.ts";
import { HeroPass, JoinRefused } from "./join.ts";
import { RoomLink } from "./room-link.ts";
import { isOutdated, reloadFor } from "./upgrade.ts";

export type Trouble = JoinRefusal | "unreachable";

export type Connection =
  | { phase: "entering" | "travelling" | "online" }
  | { phase: "reconnecting"; isRestart: boolean }
  | { phase: "stopped"; trouble: Trouble; retries: boolean };

/** Waiting may cure these. The rest need the player or the host to do something. */
const PASSING_TROUBLES: readonly Trouble[] = ["unreachable", "full", "too-many-requests", "storage"];

/** Keeps a hero in the game across portals and dropped links, each of which ends one visit and starts another. */
export class Session {
  readonly connection = signal<Connection>({ phase: "entering" });
  /** The latest visit. It stays on show after its link has closed, until the next is ready. */
  readonly visit = signal<Visit | undefined>(undefined);
  private readonly pass = new HeroPass();
  private readonly ended = new AbortController();
  private entry: Entry;
  private failures = 0;
  /** The last link was closed by a server that was stopping. */
  private isRestart = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(entry: Entry) {
    this.entry = entry;
    const hurry = (): void => {
      if (this.retryTimer !== undefined && !document.hidden) void this.join();
    };
    addEventListener("online", hurry, { signal: this.ended.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.ended.signal });
    void this.join();
  }

  /** The player's own wish, which also takes the hero back from another tab. */
  retry(): void {
    const { value } = this.connection;
    const isIdle = this.retryTimer !== undefined || (value.phase === "stopped" && !value.retries);
    if (value.phase === "stopped") this.connection.value = { phase: "entering" };
    if (isIdle) void this.join(false);
  }

  /** Going to another map, and starting or leaving a party, are each a portal of the page's own making. */
  travel(wish: Pick<Entry, "map" | "party" | "fromSpawn">): void {
    this.entry = { ...this.entry, ...wish };
    this.visit.value?.link.close(CLOSE_CODES.portal);
  }

  end(): void {
    this.ended.abort();
    clearTimeout(this.retryTimer);
    this.visit.value?.link.close();
  }

  private async join(isAutomatic = this.visit.value !== undefined): Promise<void> {
    clearTimeout(this.retryTimer);
    this.retryTimer = undefined;
    try {
      const visit = await this.openVisit(isAutomatic);
      if (this.ended.signal.aborted) visit.link.close();
      else this.begin(visit);
    } catch (error) {
      console.warn("Could not join:", error);
      if (!this.ended.signal.aborted) this.fail(error instanceof JoinRefused ? error.refusal : "unreachable");
    }
  }

  private async openVisit(isAutomatic: boolean): Promise<Visit> {
    const reply = await this.pass.reserveSeat(this.entry, isAutomatic);
    if (isOutdated(reply)) {
      this.settle(reply);
      await reloadFor(reply);
    }
    const opening = RoomLink.open(reply);
    try {
      const [link, map] = await Promise.all([opening, loadMapScene(reply.map.sceneUrl)]);
      return new Visit(reply, link, map);
    } catch (error) {
      (await opening).close();
      throw error;
    }
  }

  /** From here on, a rejoin or a reload goes on with this hero where it is. */
  private settle({ map }: JoinReply): void {
    this.entry = { name: this.pass.name };
    writeAddress({ map: map.id, name: this.pass.name, party: undefined });
  }

  private begin(visit: Visit): void {
    this.failures = 0;
    this.settle(visit.reply);
    this.visit.value?.link.close();
    batch(() => {
      this.visit.value = visit;
      this.connection.value = { phase: "online" };
    });
    void visit.link.closed.then((code) => this.recover(code));
  }

  private recover(code: number): void {
    if (this.ended.signal.aborted) return;
    if (code === CLOSE_CODES.displaced) {
      this.fail("displaced");
      return;
    }
    const isPlanned = code === CLOSE_CODES.portal;
    this.isRestart = code === CloseCode.SERVER_SHUTDOWN;
    this.connection.value = isPlanned ? { phase: "travelling" } : { phase: "reconnecting", isRestart: this.isRestart };
    if (isPlanned) void this.join();
    else this.joinLater();
  }

  private fail(trouble: Trouble): void {
    const retries = PASSING_TROUBLES.includes(trouble);
    const isOutage = trouble === "unreachable" && this.visit.value !== undefined;
    this.connection.value = isOutage
      ? { phase: "reconnecting", isRestart: this.isRestart }
      : { phase: "stopped", trouble, retries };
    if (retries) this.joinLater();
  }

  private joinLater(): void {
    this.retryTimer = setTimeout(() => this.join(), rejoinWaitMs(this.failures++));
  }
}
