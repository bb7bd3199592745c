import {
  CLOSE_CODES,
  type ClientMessages,
  clientMessages,
  type JoinReply,
  MAX_MESSAGES_PER_SECOND,
  type Replies,
  TICK_MS,
  type WorldState,
} from "@surefoot/protocol";
import { type Explain, requestAbility, requestAttack, requestMove, type World } from "@surefoot/world";
import { type Client, Room, ServerError } from "colyseus";
import type { ZodType } from "zod";
import type { Claim } from "../heroes/hero-store.ts";
import type { Services } from "../services.ts";
import { loadBestiary, speciesCards } from "../species/bestiary.ts";
import { type Player, Players } from "./players.ts";
import { Replicator } from "./replication/replicator.ts";
import { searchReport } from "./search-report.ts";
import { Simulation } from "./simulation.ts";
import { guardSocket } from "./socket-guard.ts";
import { Ticker } from "./ticker.ts";

export interface RoomOptions {
  mapId: string;
}

/** Made by the server when it reserves a seat. No client has a say in it. */
export interface Seat extends Claim {
  actorId: number;
}

/** Requests are sent to the pool this long before a tick, so that their routes are back in time for it. */
const ROUTE_LEAD_MS = 12;
/** An empty room runs on for this long, so that a reload finds the same animals. */
const LINGER_MS = 30_000;

/** One map's room. It turns messages into commands and the world into patches, and holds no rules of its own. */
export abstract class WorldRoom extends Room<{ state: WorldState; metadata: RoomOptions }> {
  protected abstract readonly services: Services;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  #simulation!: Simulation;
  #players!: Players;
  #ticker!: Ticker;
  #place!: Pick<JoinReply, "map" | "species">;
  #routeTimer: NodeJS.Timeout | undefined;
  #stopWatchingMap: (() => void) | undefined;
  #lastUsedMs = performance.now();

  override async onCreate({ mapId }: RoomOptions): Promise<void> {
    const { services } = this;
    const bestiary = await loadBestiary(services.settings.mapsFolder, services.log);
    const map = await services.catalogue.load(mapId);
    const { name = mapId, maxRoute } = map.playable;
    this.#place = { map: { id: mapId, name, sceneUrl: map.sceneUrl, maxRoute }, species: speciesCards(bestiary) };
    this.#simulation = new Simulation(map, bestiary, services);
    const replicator = new Replicator(this.#simulation.world);
    this.#players = new Players(this.#simulation.world, replicator, services);
    this.state = replicator.state;
    this.metadata = { mapId };
    this.maxClients = services.settings.maxPlayers;
    this.autoDispose = false;
    this.#stopWatchingMap = services.catalogue.onChange((id) => id === mapId && this.#close(CLOSE_CODES.mapChanged));
    this.#listen();

    this.#ticker = new Ticker(
      {
        events: () => this.#simulation.catchUp(),
        results: () => this.#simulation.applyResults(),
        routes: () => this.#sendRoutesTwice(),
        thoughts: () => this.#simulation.sendThoughts(),
        portals: () => this.#players.seeOff(),
        views: () => replicator.publish(),
        patches: () => this.broadcastPatch(),
        vacancy: () => this.#closeIfDeserted(),
      },
      services,
    );
    this.setTimestep(() => this.#ticker.tick(), TICK_MS);
    // Only after the timestep: set before it, this starts a second clock.
    this.patchRate = null;
  }

  /** Called through the matchmaker for each seat that is about to be reserved. */
  welcome(): Pick<JoinReply, "actorId" | "map" | "species"> {
    this.#lastUsedMs = performance.now();
    return { ...this.#place, actorId: this.#simulation.world.newId() };
  }

  /** Called through the matchmaker when a hero is claimed anew. */
  release(claim: Claim): Promise<void> {
    return this.#players.release(claim);
  }

  override async onJoin(client: Client, seat: Seat): Promise<void> {
    guardSocket(client);
    const record = await this.services.heroes.find(seat.heroId);
    if (record?.epoch !== seat.epoch) throw new ServerError(CLOSE_CODES.displaced, "displaced");
    this.#simulation.catchUp();
    this.#players.add(client, record, seat.actorId);
  }

  override onLeave(client: Client): Promise<void> {
    return this.#players.remove(client);
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.#routeTimer);
    this.#stopWatchingMap?.();
    await this.#simulation?.stop();
  }

  override onUncaughtException(error: Error, methodName: string): void {
    if (!(error.cause instanceof ServerError))
      this.services.log.error({ err: error.cause ?? error, methodName }, "A room failed");
  }

  #listen(): void {
    const on = <Type extends keyof ClientMessages>(
      type: Type,
      handle: (world: World, player: Player, message: ClientMessages[Type]) => unknown,
    ): void => {
      const schema: ZodType = clientMessages[type];
      this.onMessage(type, schema, (client, message) => {
        const player = this.#players.of(client);
        return player && handle(this.#simulation.catchUp(), player, message as ClientMessages[Type]);
      });
    };
    on(
      "move",
      (world, { hero }, { sequence, goal, run = false, atMs = world.nowMs, steered = false, explain = false }) =>
        requestMove(world, hero, { sequence, goal, run, atMs, steered, explain }),
    );
    on("attack", (world, { hero }, request) => requestAttack(world, hero, request));
    on("use", (world, { hero }, request) => requestAbility(world, hero, request));
    on("view", (_, { viewer }, camera) => viewer.interest.look(camera));
    on("clock", ({ nowMs }): Replies["clock"] => ({ nowMs, tickLoad: this.#ticker.load }));
    on("roster", () => this.#players.roster());
  }

  #sendRoutesTwice(): void {
    const explain: Explain = (hero, order, found) =>
      this.#players.playing(hero)?.client.send("search", searchReport(order, found));
    this.#simulation.sendRoutes(explain);
    this.#routeTimer = setTimeout(() => this.#simulation.sendRoutes(explain), TICK_MS - ROUTE_LEAD_MS);
  }

  #closeIfDeserted(): void {
    if (this.#players.count > 0) this.#lastUsedMs = performance.now();
    else if (performance.now() - this.#lastUsedMs > LINGER_MS) this.#close();
  }

  #close(code?: number): void {
    this.disconnect(code).catch((err: unknown) => this.services.log.error({ err }, "A room did not close"));
  }
}
