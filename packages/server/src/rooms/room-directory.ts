import { MapError } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { JoinReply } from "@surefoot/protocol";
import { type IRoomCache, matchMaker } from "colyseus";
import type { HeroRecord } from "../heroes/hero-record.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { type RoomOptions, type Seat, WorldRoom } from "./world-room.ts";

const ROOM_NAME = "world";

export type Guest = Pick<HeroRecord, "heroId" | "party">;

export interface OpenRoom {
  mapId: string;
  roomId: string;
  listing: IRoomCache;
}

/** Finds each map's room, or a party's own copy of it, and starts it when the first player comes. */
export class RoomDirectory {
  readonly #services: Services;
  /** Joins that arrive together wait for the same room. */
  readonly #opening = new Map<string, Promise<IRoomCache>>();

  constructor(services: Services) {
    this.#services = services;
    const rooms = this;
    matchMaker.defineRoomType(
      ROOM_NAME,
      class extends WorldRoom {
        protected readonly services = services;
        protected readonly rooms = rooms;
      },
    );
  }

  /** The room keeps a place for the hero for a little while. */
  async open(mapId: string, { heroId, party }: Guest): Promise<OpenRoom> {
    const copy = party?.isPrivate ? party.id : undefined;
    if (!this.#services.catalogue.has(mapId)) throw new Refusal("unknown-map");
    const key = `${copy ?? ""} ${mapId}`;
    const opening =
      this.#opening.get(key) ?? this.#findOrCreate({ mapId, copy }).finally(() => this.#opening.delete(key));
    this.#opening.set(key, opening);
    const listing = await opening;
    if (!(await matchMaker.remoteRoomCall<WorldRoom>(listing.roomId, "expect", [heroId]))) throw new Refusal("full");
    return { mapId, roomId: listing.roomId, listing };
  }

  /** A hero whose map has been removed or broken since goes to the starting map. */
  async openOrStart(mapId: string | undefined, guest: Guest): Promise<OpenRoom> {
    const { startMap } = this.#services.settings;
    return this.open(mapId ?? startMap, guest).catch((error: unknown) => {
      if (error instanceof Refusal && error.reason !== "full") return this.open(startMap, guest);
      throw error;
    });
  }

  /** Has the room that a record names save that hero and let it go, if it holds it under that claim. */
  async release({ roomId, heroId, epoch }: HeroRecord): Promise<void> {
    if (roomId === undefined || !(await matchMaker.driver.has(roomId))) return;
    await matchMaker.remoteRoomCall<WorldRoom>(roomId, "release", [{ heroId, epoch }]);
  }

  async isPlaying({ roomId, heroId }: HeroRecord): Promise<boolean> {
    if (roomId === undefined || !(await matchMaker.driver.has(roomId))) return false;
    return matchMaker.remoteRoomCall<WorldRoom>(roomId, "holds", [heroId]);
  }

  spotBeside({ roomId }: OpenRoom, friend: HeroRecord): Promise<Point | undefined> {
    return matchMaker.remoteRoomCall<WorldRoom>(roomId, "spotBeside", [friend]);
  }

  async seat(
    room: OpenRoom,
    { heroId, epoch }: HeroRecord,
  ): Promise<Pick<JoinReply, "seat" | "actorId" | "map" | "species">> {
    const welcome: ReturnType<WorldRoom["welcome"]> = await matchMaker.remoteRoomCall<WorldRoom>(
      room.roomId,
      "welcome",
    );
    const options: Seat = { heroId, epoch, actorId: welcome.actorId };
    const seat = await matchMaker.reserveSeatFor(room.listing, options).catch(() => {
      throw new Refusal("full");
    });
    return { ...welcome, seat: { ...seat, processId: room.listing.processId } };
  }

  /** In the public rooms. */
  async playersByMap(): Promise<Map<string, number>> {
    const rooms = (await matchMaker.query({ name: ROOM_NAME })).filter(({ metadata }) => !metadata?.copy);
    return new Map(rooms.map(({ metadata }) => [metadata?.mapId, metadata?.players]));
  }

  async #findOrCreate(options: RoomOptions): Promise<IRoomCache> {
    const { catalogue, settings, log } = this.#services;
    const rooms = await matchMaker.query({ name: ROOM_NAME });
    const running = rooms.find(({ metadata }) => metadata?.mapId === options.mapId && metadata.copy === options.copy);
    if (running) return running;
    const opening = [...this.#opening.keys()].filter((key) => !key.startsWith(" ")).length;
    const copies = rooms.filter(({ metadata }) => metadata?.copy).length + opening;
    if (options.copy && copies > settings.maxPrivateRooms) throw new Refusal("full");
    // Holding the map here tells a broken file apart from a fault in the room, and the room then finds it loaded.
    const map = await catalogue.load(options.mapId).catch((error: unknown) => {
      if (!(error instanceof MapError)) throw error;
      log.warn(error.message);
      throw new Refusal("broken-map");
    });
    return matchMaker.createRoom(ROOM_NAME, options).finally(() => map.release());
  }
}
