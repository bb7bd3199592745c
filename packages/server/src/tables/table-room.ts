import { MAX_MESSAGES_PER_SECOND, type TableMessages, tableMessages } from "@surefoot/protocol";
import { type Client, Room } from "colyseus";
import type { ZodType } from "zod";
import { PER_ADDRESS } from "../http/limits.ts";
import { guardSocket } from "../rooms/socket-guard.ts";
import { Gallery } from "./gallery.ts";
import type { House } from "./house.ts";
import type { Run } from "./run.ts";
import { Sitting } from "./sitting.ts";
import type { Guest, Table } from "./table.ts";

const ROUND_MS = 100;
const MOST_GUESTS = 500;
/** A hero may be changing tabs. */
const SEATS_PER_HERO = 3;
/** A hero's unfinished board waits this long, through a dropped link or a walk away. So does an empty room. */
const KEEP_MS = 10 * 60_000;

type Handlers = { [Type in keyof TableMessages]: (message: TableMessages[Type]) => unknown };

/** One table of either game. Each guest plays a board of its own, so nobody waits for a turn. */
export abstract class TableRoom extends Room {
  protected abstract readonly house: House;
  override maxClients = MOST_GUESTS;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  readonly #sittings = new Map<Client, Sitting>();
  readonly #gallery = new Gallery();
  readonly #unfinished = new Map<string, { run: Run; untilMs: number }>();
  #expected: { holder: string; untilMs: number }[] = [];
  #table!: Table;
  #lastUsedMs = performance.now();

  override onCreate(table: Table): void {
    this.#table = table;
    this.autoDispose = false;
    for (const [type, schema] of Object.entries<ZodType>(tableMessages)) {
      this.onMessage(type, schema, (client, message) => {
        const sitting = this.#sittings.get(client);
        return sitting && this.#handle(sitting, type as keyof Handlers, message);
      });
    }
    this.setTimestep(() => this.#round(performance.now()), ROUND_MS);
    this.patchRate = null;
  }

  #handle(sitting: Sitting, type: keyof Handlers, message: unknown): unknown {
    if (type === "watch") return this.#gallery.watch(sitting, (message as TableMessages["watch"]).id);
    return (sitting satisfies Omit<Handlers, "watch">)[type](message as never);
  }

  /** Called through the matchmaker before a seat is reserved. Seats not yet taken up count too. */
  expect({ holder }: Guest): boolean {
    const holders = [...this.#expected, ...this.#sittings.values().map(({ guest }) => guest)];
    const most = this.#table.place ? SEATS_PER_HERO : PER_ADDRESS.seatsAtTable;
    if (holders.filter((other) => other.holder === holder).length >= most) return false;
    this.#lastUsedMs = performance.now();
    this.#expected.push({ holder, untilMs: this.#lastUsedMs + 1000 * this.seatReservationTimeout });
    return true;
  }

  override onJoin(client: Client, guest: Guest): void {
    guardSocket(client, this.house.metrics);
    const index = this.#expected.findIndex(({ holder }) => holder === guest.holder);
    if (index >= 0) this.#expected.splice(index, 1);
    const sitting = new Sitting(guest, this.#table, this.house, guest.hero && this.#reclaim(guest.hero.heroId));
    this.#sittings.set(client, sitting);
    this.#gallery.add(sitting, (type, news) => client.send(type, news));
    this.house.warden.enterTable(client, guest, this.#table, this.roomId);
  }

  /** A hero has one place at a table. Its old link may be dead without the server knowing yet. */
  #reclaim(heroId: string): Run | undefined {
    for (const [client, { guest }] of this.#sittings) {
      if (guest.hero?.heroId !== heroId) continue;
      this.onLeave(client);
      client.leave();
    }
    const kept = this.#unfinished.get(heroId);
    this.#unfinished.delete(heroId);
    return kept?.run;
  }

  override onLeave(client: Client): void {
    const sitting = this.#sittings.get(client);
    if (!sitting) return;
    const { run, guest } = sitting;
    sitting.cancel();
    this.#sittings.delete(client);
    this.#gallery.remove(sitting);
    if (guest.hero && run && !run.record.isSolved) {
      this.#unfinished.set(guest.hero.heroId, { run, untilMs: performance.now() + KEEP_MS });
    }
  }

  override onUncaughtException(error: Error, methodName: string): void {
    this.house.log.error({ err: error.cause ?? error, methodName }, "A table failed");
  }

  #round(nowMs: number): void {
    this.#gallery.publish(nowMs);
    this.#expected = this.#expected.filter(({ untilMs }) => untilMs > nowMs);
    for (const [heroId, { untilMs }] of this.#unfinished) if (untilMs < nowMs) this.#unfinished.delete(heroId);
    if (this.#sittings.size > 0) this.#lastUsedMs = nowMs;
    else if (nowMs - this.#lastUsedMs > KEEP_MS) {
      this.house.vacate(this.#table);
      this.disconnect().catch((err: unknown) => this.house.log.error({ err }, "A table did not close"));
    }
  }
}
