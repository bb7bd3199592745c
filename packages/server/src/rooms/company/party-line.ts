import type { ChatLine, PartyMember, ServerMessages } from "@surefoot/protocol";
import { type Deed, type Hero, shareDeed, type World, woundsOf } from "@surefoot/world";
import type { Presence } from "colyseus";
import { Names } from "../../heroes/names.ts";
import type { MapCatalogue } from "../../maps/map-catalogue.ts";
import type { Player, Players } from "../players.ts";
import { waysFrom } from "./ways.ts";

interface Report {
  mapId: string;
  members: PartyMember[];
  feats: string[];
}

type Bulletin =
  | { report: Report }
  | { chat: ChatLine; mapId: string }
  | { deed: Deed; mapId: string }
  | { ping: ServerMessages["ping"] };

interface Subscription {
  hear(bulletin: Bulletin): void;
  /** The latest word from each map where the party has members. */
  reports: Map<string, Report & { heardMs: number }>;
}

const REPORT_MS = 1000;
const FORGET_MS = 2500;

const topicOf = (partyId: string): string => `party:${partyId}`;

/** Keeps a party in touch across rooms, through Colyseus's presence: who is where, its deeds, chat and pings. */
export class PartyLine {
  readonly #world: World;
  readonly #players: Players;
  readonly #presence: Presence;
  readonly #catalogue: MapCatalogue;
  readonly #subscriptions = new Map<string, Subscription>();
  #nextReportMs = 0;

  constructor(world: World, players: Players, presence: Presence, catalogue: MapCatalogue) {
    this.#world = world;
    this.#players = players;
    this.#presence = presence;
    this.#catalogue = catalogue;
  }

  update(): void {
    const { parties, nowMs, mapId } = this.#world;
    for (const [party, { deeds }] of parties) {
      if (!this.#subscriptions.has(party)) this.#subscribe(party);
      for (const deed of deeds.splice(0)) this.publish({ party }, { deed, mapId });
    }
    if (nowMs < this.#nextReportMs) return;
    this.#nextReportMs = nowMs + REPORT_MS;
    for (const [partyId, { hear }] of this.#subscriptions) {
      const here = this.#membersOf(partyId);
      if (here.length === 0) {
        this.#subscriptions.delete(partyId);
        void this.#presence.unsubscribe(topicOf(partyId), hear);
        continue;
      }
      const feats = [...new Set(here.flatMap(({ hero }) => hero.shown.feats))];
      this.publish(here[0].hero, { report: { mapId, members: here.map((player) => this.#memberOf(player)), feats } });
    }
  }

  publish({ party }: Pick<Hero, "party">, bulletin: Bulletin): void {
    if (party !== undefined) void this.#presence.publish(topicOf(party), bulletin);
  }

  #memberOf({ card, hero }: Player): PartyMember {
    const { x, y } = this.#world.positionOf(hero);
    const at = { x: Math.round(x), y: Math.round(y) };
    return { ...card, mapId: this.#world.mapId, actorId: hero.id, at, wounds: woundsOf(hero) };
  }

  #membersOf(partyId: string): Player[] {
    return [...(this.#world.parties.get(partyId)?.members ?? [])].flatMap((hero) => this.#players.playing(hero) ?? []);
  }

  #subscribe(partyId: string): void {
    const reports: Subscription["reports"] = new Map();
    const hear = (bulletin: Bulletin): void => {
      if ("report" in bulletin) {
        this.#hearReport(partyId, reports, bulletin.report);
        return;
      }
      if ("deed" in bulletin) {
        if (bulletin.mapId !== this.#world.mapId) shareDeed(this.#world, partyId, bulletin.deed);
        return;
      }
      for (const member of this.#membersOf(partyId)) {
        if ("ping" in bulletin) member.send("ping", bulletin.ping);
        else
          member.send(
            "chat",
            bulletin.mapId === this.#world.mapId ? bulletin.chat : { ...bulletin.chat, actorId: undefined },
          );
      }
    };
    this.#subscriptions.set(partyId, { hear, reports });
    void this.#presence.subscribe(topicOf(partyId), hear);
  }

  /** The room's own report, when it comes round, is the cue to tell its members about everyone. */
  #hearReport(partyId: string, reports: Subscription["reports"], report: Report): void {
    const { mapId, nowMs, parties } = this.#world;
    reports.set(report.mapId, { ...report, heardMs: nowMs });
    const party = parties.get(partyId);
    if (report.mapId !== mapId || !party) return;
    const current = [...reports.values()].filter(({ heardMs }) => nowMs - heardMs < FORGET_MS);
    party.featsElsewhere = current.flatMap((other) => (other.mapId === mapId ? [] : other.feats));
    // A member who has just crossed a portal is in two reports, and the later one is right.
    const latest = new Map(
      current
        .sort((a, b) => a.heardMs - b.heardMs)
        .flatMap(({ members }) => members.map((member) => [member.id, member])),
    );
    const names = new Names();
    const ways = current.length > 1 ? waysFrom(this.#catalogue, mapId) : undefined;
    const members = [...latest.values()]
      .sort((a, b) => a.id.localeCompare(b.id))
      .map((member) => ({ ...member, name: names.take(member.name), via: ways?.get(member.mapId) }));
    for (const player of this.#membersOf(partyId)) player.send("party", members);
  }
}
