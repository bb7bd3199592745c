import type { PlayerList, PlayerQuery, PlayerRow, RoomRow } from "@surefoot/protocol";
import type { Client } from "colyseus";
import { PER_ADDRESS } from "../http/limits.ts";

/** One open socket. A hero at a table in a world has two. */
export interface Attendance extends Omit<PlayerRow, "level" | "leftMs"> {
  client: Client;
  level?: () => number;
  /** The id of the mute that the player has been told of. */
  toldMute?: string;
}

const LEFT_KEPT_MS = 15 * 60_000;
const MOST_LEFT = 200;
const byName = new Intl.Collator("en", { numeric: true }).compare;

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function rowOf({ id, name, level, isBot, address, venue, sinceMs }: Attendance): PlayerRow {
  return { id, name, level: level?.(), isBot, address, venue, sinceMs };
}

/** People before bots, and both before those who have left. */
export function inListOrder(a: PlayerRow, b: PlayerRow): number {
  return (
    Number(a.leftMs !== undefined) - Number(b.leftMs !== undefined) ||
    (b.leftMs ?? 0) - (a.leftMs ?? 0) ||
    Number(a.isBot) - Number(b.isBot) ||
    byName(a.name ?? "", b.name ?? "")
  );
}

/** Who is connected to this process, and who was until lately. */
export class Register implements Iterable<Attendance> {
  readonly #present = new Set<Attendance>();
  readonly #socketsByAddress = new Map<string, number>();
  /** Oldest first. */
  readonly #left = new Map<string, PlayerRow & { leftMs: number }>();

  [Symbol.iterator](): SetIterator<Attendance> {
    return this.#present.values();
  }

  add(attendance: Attendance): void {
    this.#present.add(attendance);
    this.#count(attendance, 1);
  }

  remove(attendance: Attendance): void {
    if (!this.#present.delete(attendance)) return;
    this.#count(attendance, -1);
    if (attendance.isBot) return;
    this.#left.delete(attendance.id);
    this.#left.set(attendance.id, { ...rowOf(attendance), leftMs: Date.now() });
    for (const id of this.#left.keys()) if (this.#left.size > MOST_LEFT) this.#left.delete(id);
  }

  /** Bots do not count. */
  isFullFor(address: string): boolean {
    return (this.#socketsByAddress.get(address) ?? 0) >= PER_ADDRESS.sockets;
  }

  rooms(): RoomRow[] {
    const rooms = Map.groupBy(this.#present, ({ venue }) => venue.roomId);
    return Array.from(rooms.values(), (present) => ({ ...present[0].venue, players: present.length }));
  }

  /** A hero is listed once, where it came first: in its world rather than at the table that stands in it. */
  find(query: PlayerQuery): PlayerList {
    const words = fold(query.search).split(/\s+/);
    const matches = ({ id, name = "", address, venue }: Omit<PlayerRow, "level">): boolean => {
      const text = fold(`${name} ${address} ${venue.mapId ?? ""}`);
      const isThere = (query.room ?? venue.roomId) === venue.roomId && (query.address ?? address) === address;
      return isThere && (id === query.search || words.every((word) => text.includes(word)));
    };
    const present = Map.groupBy(this.#present.values().filter(matches), ({ id }) => id);
    const left = this.#left
      .values()
      .filter((row) => Date.now() - row.leftMs < LEFT_KEPT_MS && !present.has(row.id) && matches(row));
    const rows = [...present.values().map(([first]) => rowOf(first)), ...left];
    return { players: rows.sort(inListOrder).slice(0, query.limit), total: rows.length, connected: present.size };
  }

  #count({ address, isBot }: Attendance, change: number): void {
    if (isBot) return;
    const sockets = (this.#socketsByAddress.get(address) ?? 0) + change;
    if (sockets > 0) this.#socketsByAddress.set(address, sockets);
    else this.#socketsByAddress.delete(address);
  }
}
