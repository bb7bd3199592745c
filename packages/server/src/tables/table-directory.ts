import type { TableSeat } from "@surefoot/protocol";
import { type IRoomCache, matchMaker } from "colyseus";
import type { WorldRoom } from "../rooms/world-room.ts";
import type { Services } from "../services.ts";
import type { House } from "./house.ts";
import { LayoutShelf } from "./layout-shelf.ts";
import { Scoreboard } from "./scoreboard.ts";
import { SolverDesk } from "./solver-desk.ts";
import { type Guest, isRanked, type Table } from "./table.ts";
import { TableRoom } from "./table-room.ts";

const ROOM_NAME = "table";

const keyOf = ({ game, place }: Table): string => (place ? `${place.roomId} ${place.name}` : game);

/** Finds each table's room, and starts it when the first guest comes. */
export class TableDirectory {
  readonly #rooms = new Map<string, Promise<IRoomCache>>();

  constructor({ settings, log, pools, database, metrics }: Omit<Services, "tables">) {
    const house: House = {
      log,
      metrics,
      solver: new SolverDesk(pools.slow),
      scoreboard: new Scoreboard(database),
      shelf: new LayoutShelf(settings.mapsFolder, log),
      credit: async ({ roomId, name }, heroId) =>
        (await matchMaker.driver.has(roomId)) && matchMaker.remoteRoomCall<WorldRoom>(roomId, "solved", [heroId, name]),
      vacate: (table) => this.#rooms.delete(keyOf(table)),
    };
    matchMaker.defineRoomType(
      ROOM_NAME,
      class extends TableRoom {
        protected readonly house = house;
      },
    );
  }

  async seat(table: Table, guest: Guest): Promise<TableSeat> {
    const opening = this.#rooms.get(keyOf(table)) ?? matchMaker.createRoom(ROOM_NAME, table);
    this.#rooms.set(keyOf(table), opening);
    const listing = await opening;
    const isExpected = await matchMaker.remoteRoomCall<TableRoom>(listing.roomId, "expect", [guest]);
    if (!isExpected) return { error: "too-many-requests" };
    const seat = await matchMaker.reserveSeatFor(listing, guest).catch(() => undefined);
    if (!seat) return { error: "full" };
    const standing = table.place ? (table.place.isGate ? "gate" : "world") : "title";
    return { seat: { ...seat, processId: listing.processId }, standing, isRanked: isRanked(guest) };
  }
}
