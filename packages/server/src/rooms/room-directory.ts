import { setTimeout as sleep } from "node:timers/promises";
import { MapError } from "@surefoot/maps";
import { matchMaker } from "colyseus";
import type { Ask } from "../cluster/switchboard.ts";
import type { LoadedMap } from "../maps/map-catalogue.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { EXPECT_MS, type Guest } from "./doors.ts";
import { hostFor, isCopyOf, type Listing } from "./placement.ts";
import { offerRoomCalls, type RoomCalls } from "./room-calls.ts";
import { type RoomOptions, WorldRoom } from "./world-room.ts";

const ROOM_NAME = "world";
/** A map that takes longer to prepare is waited for outside the lock, so that other rooms can open meanwhile. */
const LOCKED_WAIT_MS = 1000;
/** It is then kept for its next turn at the lock. */
const KEEP_PREPARED_MS = 10_000;

export interface OpenRoom {
  mapId: string;
  roomId: string;
}

/** Finds a hero a room of a map, in any process, and opens one when there is none or all are full. */
export class RoomDirectory {
  readonly calls: RoomCalls;
  readonly #services: Services;
  readonly #createIn: Ask<RoomOptions, string | undefined>;
  readonly #prepareIn: Ask<string, void>;
  /** Joins that find no place at the same time share one turn at the lock, so that a crowd does not queue for it. */
  readonly #opening = new Map<string, Promise<string | undefined>>();

  constructor(services: Services) {
    this.#services = services;
    this.calls = offerRoomCalls(services);
    this.#createIn = services.cluster.offer("create room", (options: RoomOptions) => this.#createHere(options));
    this.#prepareIn = services.cluster.offer("prepare map", async (mapId: string) => void (await this.#prepare(mapId)));
    const rooms = this;
    matchMaker.defineRoomType(
      ROOM_NAME,
      class extends WorldRoom {
        protected readonly services = services;
        protected readonly rooms = rooms;
        override seatReservationTimeout = EXPECT_MS / 1000;

        override onCreate(options: RoomOptions): Promise<void> {
          this.roomId = services.cluster.id + this.roomId;
          return super.onCreate(options);
        }
      },
    );
  }

  /** The room keeps a place for the hero for a little while. */
  async open(mapId: string, { heroId, party, roomId: lastRoomId }: Guest): Promise<OpenRoom> {
    const { catalogue, cluster } = this.#services;
    if (!catalogue.has(mapId)) throw new Refusal("unknown-map");
    const wanted = { mapId, copy: party?.isPrivate ? party.id : undefined };
    const findPlace = (): Promise<string> => this.#findPlace(wanted, { heroId, party, roomId: lastRoomId });
    // A party's members choose one after the other, so that each finds those who went before.
    return { mapId, roomId: await (party ? cluster.lock(`party ${party.id} ${mapId}`, findPlace) : findPlace()) };
  }

  /** A hero whose map has been removed or broken since goes to the starting map. */
  async openOrStart(mapId: string | undefined, guest: Guest): Promise<OpenRoom> {
    const { startMap } = this.#services.settings;
    return this.open(mapId ?? startMap, guest).catch((error: unknown) => {
      const isLost = error instanceof Refusal && (error.reason === "unknown-map" || error.reason === "broken-map");
      if (isLost) return this.open(startMap, guest);
      throw error;
    });
  }

  /** In the public rooms. */
  async playersByMap(): Promise<Map<string, number>> {
    const players = new Map<string, number>();
    for (const { metadata } of await this.#listings()) {
      if (!metadata.copy) players.set(metadata.mapId, (players.get(metadata.mapId) ?? 0) + metadata.players);
    }
    return players;
  }

  async #listings(): Promise<Listing[]> {
    return (await this.#services.cluster.rooms()).filter(({ name }) => name === ROOM_NAME) as Listing[];
  }

  /** With its party or not at all; else in the room that it was last in; else in the oldest copy that has a place. */
  async #findPlace(wanted: RoomOptions, guest: Guest): Promise<string> {
    const copies = (await this.#listings()).filter(isCopyOf(wanted)).map(({ roomId }) => roomId);
    for (const roomId of guest.party ? copies : []) {
      if (!(await this.calls.hasFriendsOf(roomId, guest))) continue;
      if (await this.calls.expect(roomId, guest)) return roomId;
      throw new Refusal("full");
    }
    const untried = copies.sort((a, b) => Number(b === guest.roomId) - Number(a === guest.roomId));
    const tried = new Set<string>();
    for (;;) {
      const roomId = untried.shift() ?? (await this.#anotherRoom(wanted, tried));
      if (roomId === undefined) continue;
      if (await this.calls.expect(roomId, guest)) return roomId;
      tried.add(roomId);
    }
  }

  #anotherRoom(wanted: RoomOptions, tried: Set<string>): Promise<string | undefined> {
    const key = JSON.stringify(wanted);
    const opening =
      this.#opening.get(key) ?? this.#findOrCreate(wanted, tried).finally(() => this.#opening.delete(key));
    this.#opening.set(key, opening);
    return opening;
  }

  /** Undefined if it must be tried again: the process that was to open it has died, or had to prepare the map first. */
  async #findOrCreate(wanted: RoomOptions, tried: Set<string>): Promise<string | undefined> {
    const { cluster, settings } = this.#services;
    // One lock for all maps, so that each room is counted before the next is placed.
    const { processId, roomId } = await cluster.lock("rooms", async () => {
      const rooms = await this.#listings();
      const openedMeanwhile = rooms.filter(isCopyOf(wanted)).find((room) => !tried.has(room.roomId));
      if (openedMeanwhile) return openedMeanwhile;
      const host = hostFor(wanted, cluster.members, rooms, settings);
      if (host === undefined) throw new Refusal("full");
      return { processId: host, roomId: await this.#createIn(host, wanted) };
    });
    if (roomId === undefined) await this.#prepareIn(processId, wanted.mapId);
    return roomId;
  }

  async #createHere(options: RoomOptions): Promise<string | undefined> {
    const map = await Promise.race([this.#prepare(options.mapId), sleep(LOCKED_WAIT_MS, undefined)]);
    return map && (await matchMaker.handleCreateRoom(ROOM_NAME, options).finally(map.release)).roomId;
  }

  /** Holding the map here tells a broken file apart from a fault in the room, and the room then finds it loaded. */
  async #prepare(mapId: string): Promise<LoadedMap> {
    const { catalogue, log } = this.#services;
    const map = await catalogue.load(mapId).catch((error: unknown) => {
      if (!(error instanceof MapError)) throw error;
      log.warn(error.message);
      throw new Refusal("broken-map");
    });
    setTimeout(map.release, KEEP_PREPARED_MS).unref();
    return map;
  }
}
