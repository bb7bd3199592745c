import type { TableSeat } from "@surefoot/protocol";
import { type IRoomCache, matchMaker } from "colyseus";
import type { Cluster } from "../cluster/cluster.ts";
import { reserveSeat } from "../cluster/seat.ts";
import type { Ask } from "../cluster/switchboard.ts";
import type { WorldRoom } from "../rooms/world-room.ts";
import type { Services } from "../services.ts";
import type { House } from "./house.ts";
import { LayoutShelf } from "./layout-shelf.ts";
import { Scoreboard } from "./scoreboard.ts";
import { SolverDesk } from "./solver-desk.ts";
import { type Guest, isRanked, type Table } from "./table.ts";
import { TableRoom } from "./table-room.ts";

const ROOM_NAME = "table";

const keyOf = ({ game, place }: Table): string =>
  place ? `${place.roomId} ${place.name} ${game} ${place.isGate}` : game;

/** Finds each table's room, and starts it when the first guest comes. A world's tables run in that world's process. */
export class TableDirectory {
  readonly #rooms = new Map<string, Promise<IRoomCache>>();
  readonly #cluster: Cluster;
  readonly #seatIn: Ask<{ table: Table; guest: Guest }, TableSeat>;

  constructor({ settings, cluster, log, pools, database, metrics, warden }: Omit<Services, "tables">) {
    this.#cluster = cluster;
    this.#seatIn = cluster.offer("seat at table", ({ table, guest }) => this.#seatHere(table, guest));
    const house: House = {
      log,
      metrics,
      warden,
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

        override onCreate(table: Table): void {
          this.metadata = { table: keyOf(table) };
          super.onCreate(table);
        }
      },
    );
  }

  /** The title screen has one table of each game, in whichever process first needed it. */
  seat(table: Table, guest: Guest): Promise<TableSeat> {
    if (table.place) return this.#seatHere(table, guest);
    const cluster = this.#cluster;
    return cluster.lock(`table ${keyOf(table)}`, async () => {
      const running = (await cluster.rooms()).find(({ metadata }) => metadata?.table === keyOf(table));
      const seat = running && (await this.#seatIn(running.processId, { table, guest }));
      return seat ?? this.#seatHere(table, guest);
    });
  }

  async #seatHere(table: Table, guest: Guest): Promise<TableSeat> {
    const opening = this.#rooms.get(keyOf(table)) ?? matchMaker.handleCreateRoom(ROOM_NAME, table);
    this.#rooms.set(keyOf(table), opening);
    const listing = await opening;
    const isExpected = await matchMaker.remoteRoomCall<TableRoom>(listing.roomId, "expect", [guest]);
    if (!isExpected) return { error: "too-many-requests" };
    const seat = await reserveSeat(this.#cluster, listing.roomId, guest);
    if (!seat) return { error: "full" };
    const standing = table.place ? (table.place.isGate ? "gate" : "world") : "title";
    return { seat, standing, isRanked: isRanked(guest) };
  }
}
