import { Callbacks, Client, CloseCode, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import {
  type ClientMessages,
  type Entity,
  type JoinReply,
  type Replies,
  type SearchReport,
  type ServerMessages,
  WorldState,
} from "@surefoot/protocol";
import { hearHost } from "../host/barrier.ts";
import { RoomClock } from "./room-clock.ts";

const CLOCK_INTERVAL_MS = 2000;
/** The first samples come quickly, since a page that is still loading answers late. */
const OPENING_INTERVALS_MS = [100, 200, 400, 800];
/** A link that leaves a request unanswered for this long is dead, whatever the socket says. */
const SILENCE_MS = 7000;
const MOST_UNHEARD = 500;

export interface EntityWatcher {
  changed(id: number, entity: Entity): void;
  removed(id: number): void;
}

/** One stay in one room: its socket, its state and its clock. It never reconnects. */
export class RoomLink {
  readonly clock = new RoomClock();
  readonly players = signal(1);
  readonly search = signal<SearchReport | undefined>(undefined);
  tickLoad = 0;
  isOpen = true;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  private readonly room: Room<unknown, WorldState>;
  private readonly handlers = new Map<string, (message: never) => void>();
  /** What came while the map was still loading. */
  private unheard: { type: string; message: unknown }[] = [];
  private markClosed!: (code: number) => void;

  /** Resolves once the clock can be read and the hero is in the state. */
  static async open({ seat, actorId }: JoinReply): Promise<RoomLink> {
    const client = new Client(new URL(".", location.href).href);
    const room = await client.consumeSeatReservation(seat, WorldState);
    const link = new RoomLink(room);
    const heroArrived = new Promise<void>((resolve) =>
      room.onStateChange((state) => state.entities?.has(String(actorId)) && resolve()),
    );
    const isReady = await Promise.race([Promise.all([link.keepTime(0), heroArrived]), link.closed.then(() => false)]);
    if (!isReady) throw new Error("The room closed the link while it was opening");
    return link;
  }

  private constructor(room: Room<unknown, WorldState>) {
    hearHost(room);
    this.room = room;
    this.closed = new Promise((resolve) => {
      this.markClosed = (code) => {
        this.isOpen = false;
        resolve(code);
      };
    });
    room.reconnection.enabled = false;
    room.onLeave(this.markClosed);
    room.onStateChange((state) => {
      this.players.value = state.players;
    });
    room.onMessage("*", (type, message) => {
      const handler = this.handlers.get(String(type));
      if (handler) handler(message as never);
      else this.unheard = [...this.unheard, { type: String(type), message }].slice(-MOST_UNHEARD);
    });
    this.on("search", (report) => {
      this.search.value = report;
    });
  }

  /** Each type of message has one handler, which first gets those that came before it was given. */
  on<Type extends keyof ServerMessages>(type: Type, handler: (message: ServerMessages[Type]) => void): void {
    this.handlers.set(type, handler);
    for (const early of this.unheard) if (early.type === type) handler(early.message as ServerMessages[Type]);
    this.unheard = this.unheard.filter((early) => early.type !== type);
  }

  /** Reports the entities already there, and then every change. */
  watch(watcher: EntityWatcher): void {
    const callbacks = Callbacks.get(this.room);
    callbacks.onAdd("entities", (entity, id) => {
      watcher.changed(Number(id), entity);
      callbacks.onChange(entity, () => watcher.changed(Number(id), entity));
    });
    callbacks.onRemove("entities", (_entity, id) => watcher.removed(Number(id)));
  }

  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void {
    if (this.isOpen) this.room.send<unknown>(type, message);
  }

  /** Undefined if the link has closed or is found dead. */
  async request<Type extends keyof Replies>(
    type: Type,
    message?: ClientMessages[Type],
  ): Promise<Replies[Type] | undefined> {
    if (!this.isOpen) return undefined;
    try {
      return await this.room.request<unknown, Replies[Type]>(type, message, { timeout: SILENCE_MS });
    } catch {
      this.close(CloseCode.ABNORMAL_CLOSURE);
      return undefined;
    }
  }

  close(code: number = CloseCode.CONSENTED): void {
    this.markClosed(code);
    this.room.connection.close();
  }

  private async keepTime(samplesTaken: number): Promise<void> {
    const sentAtMs = performance.now();
    const reply = await this.request("clock");
    if (!reply) return;
    this.clock.record(sentAtMs, reply.nowMs, performance.now());
    this.tickLoad = reply.tickLoad;
    setTimeout(() => this.keepTime(samplesTaken + 1), OPENING_INTERVALS_MS[samplesTaken] ?? CLOCK_INTERVAL_MS);
  }
}
