import { signal } from "@preact/signals";
import type { Point } from "@surefoot/nav";
import type { JoinReply, PartyMember, ServerMessages } from "@surefoot/protocol";
import { announce } from "../journey/announcements.ts";
import type { RoomLink } from "../link/room-link.ts";
import { t } from "../text/language.ts";
import { mapName } from "../text/names.ts";
import { type HeardLine, hear, mutedHeroes } from "./chat-log.ts";

const PING_MS = 6000;

export type Ping = ServerMessages["ping"];

/** The other players, as far as they are more than figures in the scene: the party, its pings, and what is said. */
export class Company {
  /** The rest of the party, in whatever map. */
  readonly friends = signal<readonly PartyMember[]>([]);
  /** Those in this map. A friend has one at a time. */
  readonly pings = signal<readonly Ping[]>([]);
  /** The next click or tap marks a spot instead of giving an order. */
  readonly isPinging = signal(false);
  /** The latest line of each speaker in this map, by actor id, until its bubble has been shown. */
  readonly sayings = new Map<number, HeardLine>();
  private readonly link: RoomLink;
  private readonly reply: JoinReply;

  constructor(link: RoomLink, reply: JoinReply) {
    this.link = link;
    this.reply = reply;
    link.on("party", (members) => {
      this.friends.value = members.filter(({ id }) => id !== reply.hero.id);
    });
    link.on("ping", (ping) => this.notePing(ping));
    link.on("chat", (line) => {
      const heard = hear(line);
      if (heard?.actorId !== undefined) this.sayings.set(heard.actorId, heard);
    });
  }

  isFriend(actorId: number): boolean {
    return this.friends.peek().some((friend) => friend.mapId === this.reply.map.id && friend.actorId === actorId);
  }

  ping(at: Point): void {
    this.isPinging.value = false;
    if (this.reply.party) this.link.send("ping", { at });
  }

  private notePing(ping: Ping): void {
    const { from, mapId } = ping;
    if (mutedHeroes.value.includes(from.id)) return;
    if (from.id !== this.reply.hero.id) announce({ text: t("party.pinged", { name: from.name, map: mapName(mapId) }) });
    if (mapId !== this.reply.map.id) return;
    this.pings.value = [...this.pings.value.filter((other) => other.from.id !== from.id), ping];
    setTimeout(() => {
      this.pings.value = this.pings.value.filter((other) => other !== ping);
    }, PING_MS);
  }
}
