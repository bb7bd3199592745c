import { MapError } from "@surefoot/maps";
import type { JoinReply } from "@surefoot/protocol";
import { type IRoomCache, matchMaker } from "colyseus";
import type { HeroRecord } from "../heroes/hero-store.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { type RoomOptions, type Seat, WorldRoom } from "./world-room.ts";

const ROOM_NAME = "world";

export interface OpenRoom {
  mapId: string;
  roomId: string;
  listing: IRoomCache;
}

/** Finds each map's room, and starts it when the first player comes. */
export class RoomDirectory {
  readonly #services: Services;
  /** Joins that arrive together wait for the same room. */
  readonly #opening = new Map<string, Promise<IRoomCache>>();

  constructor(services: Services) {
    this.#services = services;
    matchMaker.defineRoomType(
      ROOM_NAME,
      class extends WorldRoom {
        protected readonly services = services;
      },
    );
  }

  async open(mapId: string): Promise<OpenRoom> {
    if (!this.#services.catalogue.has(mapId)) throw new Refusal("unknown-map");
    const opening = this.#opening.get(mapId) ?? this.#findOrCreate(mapId).finally(() => this.#opening.delete(mapId));
    this.#opening.set(mapId, opening);
    const listing = await opening;
    if (listing.locked) throw new Refusal("full");
    return { mapId, roomId: listing.roomId, listing };
  }

  /** A hero whose map has been removed or broken since goes to the starting map. */
  async openOrStart(mapId: string | undefined): Promise<OpenRoom> {
    const { startMap } = this.#services.settings;
    return this.open(mapId ?? startMap).catch((error: unknown) => {
      if (error instanceof Refusal && error.reason !== "full") return this.open(startMap);
      throw error;
    });
  }

  /** Has the room that a record names save that hero and let it go, if it holds it under that claim. */
  async release(record: HeroRecord | undefined): Promise<void> {
    if (!record?.roomId || !(await matchMaker.driver.has(record.roomId))) return;
    await matchMaker.remoteRoomCall<WorldRoom>(record.roomId, "release", [
      { heroId: record.heroId, epoch: record.epoch },
    ]);
  }

  async seat(room: OpenRoom, { heroId, epoch }: HeroRecord): Promise<Omit<JoinReply, "key">> {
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

  async playersByMap(): Promise<Map<string, number>> {
    const rooms = await matchMaker.query({ name: ROOM_NAME });
    return new Map(rooms.map(({ metadata, clients }) => [metadata?.mapId, clients]));
  }

  async #findOrCreate(mapId: string): Promise<IRoomCache> {
    const running = (await matchMaker.query({ name: ROOM_NAME })).find(({ metadata }) => metadata?.mapId === mapId);
    if (running) return running;
    // Holding the map here tells a broken file apart from a fault in the room, and the room then finds it loaded.
    const map = await this.#services.catalogue.load(mapId).catch((error: unknown) => {
      if (!(error instanceof MapError)) throw error;
      this.#services.log.warn(error.message);
      throw new Refusal("broken-map");
    });
    return matchMaker.createRoom(ROOM_NAME, { mapId } satisfies RoomOptions).finally(() => map.release());
  }
}
