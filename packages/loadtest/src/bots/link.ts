import { setTimeout as sleep } from "node:timers/promises";
import { Client, Protocol, type Room } from "@colyseus/sdk";
import type { Point } from "@surefoot/nav";
import {
  type ClientMessages,
  type Entity,
  type JoinReply,
  type Place,
  type Replies,
  unpackMotion,
  WorldState,
} from "@surefoot/protocol";
import { positionAt } from "@surefoot/world";
import { SCREEN_PIXELS } from "./ground.ts";
import { Requests } from "./requests.ts";
import { Skimmer } from "./skimmer.ts";
import { differences, type Entities, faults } from "./state-check.ts";
import type { Surroundings } from "./surroundings.ts";
import { count, type Ledger } from "./tally.ts";
import { framedBytes, intercept, socketOf } from "./wire.ts";

/** The pace at which the page asks for the time. */
const OPENING_INTERVALS_MS = [100, 200, 400, 800];
const CLOCK_INTERVAL_MS = 2000;
const SILENCE_MS = 20_000;

export type Order = {
  [Type in "move" | "attack" | "use"]: { type: Type; message: Omit<ClientMessages[Type], "sequence"> };
}["move" | "attack" | "use"];

interface Attention {
  /** The link keeps them up to date. */
  surroundings: Surroundings;
  /** Whether it decodes every entity in view, or only its own hero. */
  decodes: boolean;
  /** Set for a bot that checks what it decodes. Only an admin's bot may ask for the server's own account. */
  check?: { asksServer: boolean };
}

/** One stay in one room, on the real SDK. */
export class Link {
  readonly requests: Requests;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  isOpen = true;
  /** It was cut because of an error, which has been counted. */
  hasFailed = false;
  readonly #room: Room<unknown, WorldState>;
  readonly #ledger: Ledger;
  readonly #surroundings: Surroundings;
  readonly #key: string;
  readonly #skimmer: Skimmer | undefined;
  readonly #heroArrived = Promise.withResolvers<void>();
  readonly #markClosed: (code: number) => void;
  #clockOffsetMs = 0;
  #onReply: ((bytes: number) => void) | undefined;

  /** Resolves once the clock can be read and the hero is in the state. */
  static async open(url: string, reply: JoinReply, attention: Attention, ledger: Ledger): Promise<Link> {
    const silence = Promise.withResolvers<never>();
    const timer = setTimeout(() => silence.reject(new Error("no answer from the room")), SILENCE_MS);
    let link: Link | undefined;
    try {
      const room = await Promise.race([
        // The SDK gives no words for a socket that did not open.
        new Client(url).consumeSeatReservation(reply.seat, WorldState).catch(({ message }: Error) => {
          throw new Error(message || "the socket did not open, perhaps as the seat had expired");
        }),
        silence.promise,
      ]);
      link = new Link(room, reply.actorId, attention, ledger);
      const ready = Promise.all([link.#readClock(), link.#heroArrived.promise]);
      const code = await Promise.race([link.closed, ready.then(() => undefined), silence.promise]);
      if (code !== undefined) throw new Error(`the room closed the link with code ${code}`);
      link.#keepUp(attention.check).catch(link.#failUnlessClosing);
      return link;
    } catch (error) {
      link?.drop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private constructor(room: Room<unknown, WorldState>, actorId: number, attention: Attention, ledger: Ledger) {
    const closing = Promise.withResolvers<number>();
    this.closed = closing.promise;
    this.#markClosed = (code): void => {
      this.isOpen = false;
      closing.resolve(code);
    };
    this.requests = new Requests(ledger);
    this.#room = room;
    this.#ledger = ledger;
    this.#surroundings = attention.surroundings;
    this.#key = String(actorId);
    this.#skimmer = attention.decodes ? undefined : new Skimmer(actorId);
    room.reconnection.enabled = false;
    room.serializer.decoder.strict = true;
    room.onLeave(this.#markClosed);
    room.onMessage("place", (place: Place) => this.#surroundings.follow(place).catch(this.#failUnlessClosing));
    room.onMessage("*", () => {});
    this.#listen();
    room.send("view", SCREEN_PIXELS);
  }

  get hero(): Partial<Entity> | undefined {
    return this.#skimmer?.hero ?? this.entities?.get(this.#key);
  }

  /** Empty unless this link decodes. */
  get entities(): WorldState["entities"] {
    return this.#room.state.entities;
  }

  get roomMs(): number {
    return performance.now() + this.#clockOffsetMs;
  }

  placeOf(entity: Partial<Entity> | undefined): Point {
    return positionAt(unpackMotion(entity?.motion ?? ""), this.roomMs);
  }

  send({ type, message }: Order, dueMs: number): void {
    this.#room.send(type, { sequence: this.requests.open(dueMs), ...message });
  }

  leave(): void {
    if (this.isOpen) void this.#room.leave();
  }

  /** Cuts the connection with no goodbye, as a lost network does. */
  drop(): void {
    this.#markClosed(1006);
    socketOf(this.#room).terminate();
  }

  /** A closing socket rejects requests too. Its close code says whether that is a fault. */
  readonly #failUnlessClosing = (error: Error): void => {
    if (this.#room.connection.isOpen) this.#fail(error);
  };

  #fail(error: Error): void {
    this.hasFailed = true;
    count(this.#ledger.tally.errors, error.message.replace(/\d{3,}/g, "N"));
    this.drop();
  }

  #listen(): void {
    const { events } = this.#room.connection;
    intercept(socketOf(this.#room), (bytes) => {
      const { counts } = this.#ledger.tally;
      counts.bytes += framedBytes(bytes.length);
      counts.frames++;
      const isState = bytes[0] === Protocol.ROOM_STATE_PATCH || bytes[0] === Protocol.ROOM_STATE;
      try {
        if (isState && this.#skimmer) this.#skimmer.patch(bytes, { offset: 1 });
        else events.onmessage?.({ data: bytes });
      } catch (error) {
        this.#fail(new Error(`a message could not be decoded: ${(error as Error).message}`));
      }
      if (isState) this.#noteHero();
      else if (bytes[0] === Protocol.ROOM_RESPONSE) this.#onReply?.(framedBytes(bytes.length));
    });
  }

  #noteHero(): void {
    const { hero } = this;
    if (!hero?.motion) return;
    if (this.requests.waiting === 0) this.#heroArrived.resolve();
    else if (hero.sequence !== undefined) this.requests.answer(hero.sequence, hero.outcome ?? "", performance.now());
  }

  /** One request at a time, so that whatever reply comes during a check is the check's. */
  async #keepUp(check: Attention["check"]): Promise<void> {
    for (let turn = 0; ; turn++) {
      await sleep(OPENING_INTERVALS_MS[turn] ?? CLOCK_INTERVAL_MS);
      if (!this.isOpen) return;
      await this.#readClock();
      if (check && turn >= OPENING_INTERVALS_MS.length - 1) await this.#check(check);
    }
  }

  async #readClock(): Promise<void> {
    const sentMs = performance.now();
    const { nowMs } = await this.#room.request<undefined, Replies["clock"]>("clock", undefined, {
      timeout: SILENCE_MS,
    });
    this.#clockOffsetMs = nowMs - (sentMs + performance.now()) / 2;
  }

  async #check({ asksServer }: NonNullable<Attention["check"]>): Promise<void> {
    let decoded: Entities = this.entities.toJSON();
    const found = faults(decoded, this.#surroundings.settledGrid);
    if (asksServer) {
      // The next patch may be applied before a promise resolves. No browser gets this reply, so it is not counted.
      this.#onReply = (bytes): void => {
        decoded = this.entities.toJSON();
        this.#ledger.tally.counts.bytes -= bytes;
      };
      const truth = await this.#room.request<undefined, Entities>("check", undefined, { timeout: SILENCE_MS });
      this.#onReply = undefined;
      for (const difference of differences(decoded, truth)) found.add(difference);
    }
    const { counts, errors } = this.#ledger.tally;
    counts.checks++;
    for (const fault of found) count(errors, `decoded state: ${fault}`);
  }
}
