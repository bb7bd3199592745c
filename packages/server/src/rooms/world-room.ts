import type { Point } from "@surefoot/nav";
import {
  CLOSE_CODES,
  clientMessages,
  MAX_MESSAGES_PER_SECOND,
  type Place,
  TICK_MS,
  WorldState,
} from "@surefoot/protocol";
import { isOutsideGates, puzzleSolved } from "@surefoot/world";
import { type Client, ClientState, Room, ServerError } from "colyseus";
import type { ZodType } from "zod";
import type { Claim, HeroRecord } from "../heroes/hero-record.ts";
import type { LoadedMap } from "../maps/map-catalogue.ts";
import { MapFeed } from "../maps/map-feed.ts";
import type { Services } from "../services.ts";
import { speciesCards } from "../species/bestiary.ts";
import { type Commands, commandsFor } from "./commands.ts";
import { Chatter } from "./company/chatter.ts";
import { PartyLine } from "./company/party-line.ts";
import { Custody } from "./custody.ts";
import { Doors, type Guest } from "./doors.ts";
import { thoughtShareAt } from "./overload.ts";
import { type Player, Players } from "./players.ts";
import { Replicator } from "./replication/replicator.ts";
import { viewSerializer } from "./replication/view-serializer.ts";
import type { RoomDirectory } from "./room-directory.ts";
import { searchReport } from "./search-report.ts";
import { Simulation } from "./simulation.ts";
import { guardSocket } from "./socket-guard.ts";
import { Ticker } from "./ticker.ts";

export interface RoomOptions {
  mapId: string;
  /** The party whose private copy of the map this is. */
  copy: string | undefined;
}

/** Made by the server when it reserves a seat. No client has a say in it. */
export interface Seat extends Claim {
  actorId: number;
}

/** Seats that a hero asked for again before taking them up stay until they expire. `Doors` counts the real places. */
const SPARE_SEATS = 10_000;

/** One map's room. It turns messages into commands and the world into patches, and holds no rules of its own. */
export abstract class WorldRoom extends Room<{ state: WorldState; metadata: RoomOptions & { players: number } }> {
  protected abstract readonly services: Services;
  protected abstract readonly rooms: RoomDirectory;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  #simulation!: Simulation;
  #players!: Players;
  custody!: Custody;
  doors!: Doors;
  #isClosing = false;
  #ticker!: Ticker;
  #feed!: MapFeed;
  #place!: Place;
  /** Seats with lower actor ids were reserved under an earlier place. */
  #placeSinceId = 0;

  override async onCreate({ mapId, copy }: RoomOptions): Promise<void> {
    const { services } = this;
    this.#feed = new MapFeed(services.catalogue, mapId, services.log);
    const map = await services.catalogue.load(mapId).catch((error: unknown) => {
      this.#feed.close();
      throw error;
    });
    this.#place = this.#placeOf(map);
    this.#simulation = new Simulation(map, services, (hero, order, found) =>
      this.#players.playing(hero)?.send("search", searchReport(order, found)),
    );
    this.metadata = { mapId, copy, players: 0 };
    this.maxClients = services.settings.maxPlayers + SPARE_SEATS;
    this.autoDispose = false;
    this.#run(this.#simulation);
  }

  #run(simulation: Simulation): void {
    const { world } = simulation;
    const replicator = new Replicator(world);
    const players = new Players(world, replicator);
    const custody = new Custody(world, players, this.services, this.rooms);
    const partyLine = new PartyLine(world, players, this.presence, this.services.catalogue);
    const phases: Record<string, () => void> = {
      events: () => simulation.catchUp(),
      routes: () => simulation.bookRoutes(),
      results: () => simulation.applyResults(),
      thoughts: () => simulation.sendThoughts(thoughtShareAt(ticker.load)),
      storage: () => custody.record(),
      portals: () => custody.seeOff(),
      parties: () => partyLine.update(),
      views: () => replicator.publish(),
      patches: () => this.broadcastPatch(),
      notices: () => players.deliverNotices(),
      doors: () => this.#mindDoors(),
      map: () => this.#followMap(),
    };
    const ticker = new Ticker(phases, this.services);
    this.#players = players;
    this.custody = custody;
    this.doors = new Doors(players, this.services.settings.maxPlayers);
    this.#ticker = ticker;
    this.state = new WorldState();
    this.setSerializer(viewSerializer(world, players, replicator));
    const chatter = new Chatter(world, players, partyLine, this.services.warden);
    const { tables } = this.services;
    this.#listen(commandsFor({ world, players, replicator, ticker, chatter, tables, roomId: this.roomId }));
    this.setTimestep(() => ticker.tick(), TICK_MS);
    // Only after the timestep: set before it, this starts a second clock.
    this.patchRate = null;
  }

  #listen(commands: Commands): void {
    for (const [type, schema] of Object.entries<ZodType>(clientMessages)) {
      const command = commands[type as keyof Commands] as (player: Player, message: unknown) => unknown;
      this.onMessage(type, schema, (client, message) => {
        const player = client.state === ClientState.JOINED ? this.#players.of(client) : undefined;
        this.#simulation.catchUp();
        return player && command(player, message);
      });
    }
  }

  /** Called through `RoomCalls`, as are the next few. False if the room has no place for the hero. */
  expect(guest: Guest): boolean {
    return this.doors.expect(guest, this.#ticker.load);
  }

  welcome(): Place & { actorId: number } {
    return { ...this.#place, actorId: this.#simulation.world.newId() };
  }

  /** Where to put a friend of a hero of this map: where that hero is or was last, unless that is beyond a gate. */
  spotBeside({ heroId, sheet: { whereabouts } }: HeroRecord): Point | undefined {
    const { world } = this.#simulation;
    const hero = this.#players.holding(heroId)?.hero;
    const spot = hero ? world.positionOf(hero) : "at" in whereabouts ? whereabouts.at : undefined;
    return spot && isOutsideGates(world, spot) ? spot : undefined;
  }

  /** Called by a table's room that has checked a win. False if the hero has gone, or can earn nothing just now. */
  solved(heroId: string, tableName: string): boolean {
    const { world } = this.#simulation;
    const hero = this.#players.holding(heroId)?.hero;
    const table = world.map.tables.find(({ name }) => name === tableName);
    return hero !== undefined && table !== undefined && puzzleSolved(world, hero, table);
  }

  override async onJoin(client: Client, seat: Seat): Promise<void> {
    guardSocket(client, this.services.metrics);
    const { tally } = this.services.metrics;
    tally.players++;
    client.ref.once("close", () => tally.players--);
    const record = await this.services.heroes.find(seat.heroId);
    if (this.#isClosing) throw new ServerError(CLOSE_CODES.portal, "closing");
    // A later seat may have been taken up while the record was on its way.
    const heldEpoch = this.#players.holding(seat.heroId)?.record.epoch ?? 0;
    if (record?.epoch !== seat.epoch || heldEpoch > seat.epoch)
      throw new ServerError(CLOSE_CODES.displaced, "displaced");
    this.#simulation.catchUp();
    this.custody.release(seat);
    this.doors.arrived(seat.heroId);
    const player = this.#players.add(client, record, seat.actorId);
    if (seat.actorId < this.#placeSinceId) player.send("place", this.#place);
    player.send("progress", record.sheet.progress);
    this.services.warden.enterWorld(player);
  }

  override onLeave(client: Client): Promise<void> {
    return this.custody.dismiss(this.#players.of(client));
  }

  override async onDispose(): Promise<void> {
    this.#feed?.close();
    await this.#simulation?.stop();
  }

  override onUncaughtException(error: Error, methodName: string): void {
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ err: error.cause ?? error, methodName }, "A room failed");
  }

  #placeOf({ id, sceneUrl, playable: { name = id, maxRoute } }: LoadedMap): Place {
    const { catalogue, cluster } = this.services;
    return {
      map: { id, name, sceneUrl: cluster.path + sceneUrl, maxRoute },
      species: speciesCards(catalogue.bestiary),
    };
  }

  /** The last phase, where a change has the longest until the next tick. */
  #followMap(): void {
    if (this.#feed.isGone && !this.#isClosing) this.#close(CLOSE_CODES.portal);
    const map = this.#feed.take();
    if (!map) return;
    this.#simulation.changeMap(map);
    this.#place = this.#placeOf(map);
    this.#placeSinceId = this.#simulation.world.newId();
    for (const player of this.#players) player.send("place", this.#place);
  }

  #mindDoors(): void {
    const players = this.#players.count;
    if (this.doors.isDeserted()) this.#close();
    else if (players !== this.metadata.players) void this.setMetadata({ ...this.metadata, players });
  }

  #close(code?: number): void {
    this.#isClosing = true;
    this.disconnect(code).catch((err: unknown) => this.services.log.error({ err }, "A room did not close"));
  }
}
