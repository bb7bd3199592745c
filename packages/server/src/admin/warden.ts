import type { IncomingMessage } from "node:http";
import { EXPULSION_CODES, type Expulsion, type HostWord, type KickRequest, type Verdict } from "@surefoot/protocol";
import { type Client, CloseCode, type WebSocketClient } from "colyseus";
import { publicIdOf } from "../heroes/hero-record.ts";
import { Addresses } from "../http/addresses.ts";
import type { Player } from "../rooms/players.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../storage/database.ts";
import type { Guest, Table } from "../tables/table.ts";
import { type Attendance, Register } from "./register.ts";
import { Sanctions, verdictOf } from "./sanctions.ts";

/** A client that does not answer the closing of its socket could otherwise go on sending. */
const CLOSING_MS = 1000;

function tell({ client }: Attendance, word: HostWord): void {
  client.send("host", word);
}

/** Knows every socket of this process, and does to them what the host has decided. */
export class Warden {
  readonly register = new Register();
  readonly sanctions: Sanctions;
  readonly addresses: Addresses;
  readonly #addressOfSocket = new WeakMap<object, string>();
  readonly #attendanceOf = new WeakMap<Client, Attendance>();

  constructor(settings: Settings, database: Database) {
    this.sanctions = new Sanctions(database);
    this.addresses = new Addresses(settings.trustProxy);
  }

  /** Before the socket reaches a room, which never sees the request that opened it. */
  noteSocket(socket: object, request: IncomingMessage): void {
    this.#addressOfSocket.set(socket, this.addresses.of(request));
  }

  enterWorld(player: Player): void {
    const { roomId = "", mapId, party, botRun } = player.record;
    const { id, name } = player.card;
    const venue = { roomId, mapId, isPrivate: party?.isPrivate };
    this.#enter({ client: player.client, id, name, level: () => player.card.level, isBot: !!botRun, venue });
  }

  enterTable(client: Client, { hero }: Guest, { game, place }: Table, roomId: string): void {
    const id = hero ? publicIdOf(hero.heroId) : client.sessionId;
    this.#enter({ client, id, name: hero?.name, isBot: !!hero?.botRun, venue: { roomId, mapId: place?.mapId, game } });
  }

  /** If not, the player is told why, unless it is already being shown out. */
  maySpeak({ client }: Player): boolean {
    const attendance = this.#attendanceOf.get(client);
    const mute = attendance && this.sanctions.against(attendance, "mute");
    if (mute) tell(attendance, { type: "muted", ...verdictOf(mute) });
    return attendance !== undefined && !mute;
  }

  /** Gives how many sockets were closed. */
  kick({ player, reason }: KickRequest): number {
    const kicked = [...this.register].filter(({ id }) => id === player);
    for (const attendance of kicked) this.#expel(attendance, "kicked", { reason });
    return kicked.length;
  }

  /** Gives how many players were told. */
  announce(text: string): number {
    for (const attendance of this.register) tell(attendance, { type: "announcement", text });
    return new Set(Array.from(this.register, ({ id }) => id)).size;
  }

  /** Reads the sanctions again, and applies what has changed to those who are here. */
  async enforce(): Promise<void> {
    await this.sanctions.read();
    for (const attendance of this.register) this.#judge(attendance);
  }

  #enter(arrival: Omit<Attendance, "address" | "sinceMs">): void {
    const { client } = arrival;
    const socket = (client as WebSocketClient).ref;
    if (socket.readyState !== socket.OPEN) return;
    const attendance = { ...arrival, address: this.#addressOfSocket.get(socket) ?? "", sinceMs: Date.now() };
    // The routes check this too, but many seats can be reserved before any is taken.
    if (!arrival.isBot && this.register.isFullFor(attendance.address)) {
      this.#close(attendance, CloseCode.WITH_ERROR);
      return;
    }
    this.register.add(attendance);
    this.#attendanceOf.set(client, attendance);
    socket.once("close", () => this.register.remove(attendance));
    this.#judge(attendance);
  }

  #judge(attendance: Attendance): void {
    const ban = this.sanctions.against(attendance, "ban");
    const mute = this.sanctions.against(attendance, "mute");
    if (ban) this.#expel(attendance, "banned", verdictOf(ban));
    else if (mute?.id !== attendance.toldMute) {
      attendance.toldMute = mute?.id;
      tell(attendance, mute ? { type: "muted", ...verdictOf(mute) } : { type: "unmuted" });
    }
  }

  #expel(attendance: Attendance, type: Expulsion, verdict: Verdict): void {
    tell(attendance, { type, ...verdict });
    this.#close(attendance, EXPULSION_CODES[type]);
  }

  #close(attendance: Attendance, code: number): void {
    const client = attendance.client as WebSocketClient;
    this.register.remove(attendance);
    this.#attendanceOf.delete(client);
    client.leave(code);
    setTimeout(() => client.ref.terminate(), CLOSING_MS).unref();
  }
}
