import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { matchMaker, Server } from "colyseus";
import type { Logger } from "pino";
import { Warden } from "./admin/warden.ts";
import { Cluster } from "./cluster/cluster.ts";
import { HeroStore } from "./heroes/hero-store.ts";
import { Ledger } from "./heroes/ledger.ts";
import { openSite } from "./http/site.ts";
import { acceptSockets } from "./http/sockets.ts";
import { createLog } from "./log.ts";
import { MapCatalogue } from "./maps/map-catalogue.ts";
import { MapFeed } from "./maps/map-feed.ts";
import { Metrics } from "./metrics.ts";
import { PublishedMaps } from "./publishing/published-maps.ts";
import { RoomDirectory } from "./rooms/room-directory.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { checkMapsNamed, checkSettings } from "./settings-check.ts";
import { openDatabase } from "./storage/database.ts";
import { TableDirectory } from "./tables/table-directory.ts";
import { createPools } from "./workers/pools.ts";

const ROOMS_CLOSE_MS = 2000;
/** Docker kills a container ten seconds after it has asked it to stop. */
const STOP_MS = 8000;

interface RunningServer {
  port: number;
  services: Services;
  /** Saves every hero, closes every room and socket, and frees the port. False if storage did not take them all. */
  stop(): Promise<boolean>;
}

/** Starts the game on one port. Colyseus's matchmaker is a singleton, so a process runs one server at a time. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  await checkSettings(settings);
  const log = createLog(settings.logLevel);
  await using started = new AsyncDisposableStack();
  const database = await openDatabase(settings);
  started.defer(() => database.destroy());
  const cluster = await Cluster.join(settings, log);
  started.defer(() => cluster.close());
  const { presence, driver } = cluster.backbone;

  const pools = createPools(log);
  started.defer(async () => void (await Promise.all([pools.quick.destroy(), pools.slow.destroy()])));
  const published = await PublishedMaps.open(database, presence, log);
  started.defer(() => published.close());
  const folders = { shippedFolder: settings.worldsFolder, hostFolder: settings.mapsFolder };
  const catalogue = await MapCatalogue.open({ ...folders, published, pool: pools.slow, log });
  started.defer(() => catalogue.close());
  checkMapsNamed(settings, catalogue);

  const heroes = new HeroStore(database);
  const ledger = new Ledger(heroes, log);
  started.defer(() => ledger.drained());
  const shared = {
    settings,
    log,
    cluster,
    presence,
    pools,
    published,
    catalogue,
    database,
    heroes,
    ledger,
    metrics: new Metrics(pools),
    warden: new Warden(settings, database),
  };
  const services: Services = { ...shared, tables: new TableDirectory(shared) };
  const server = await openSite(services, new RoomDirectory(services), started);
  // Its `listen` is never called, as that would mount the public matchmaking routes.
  const colyseus = new Server({
    transport: acceptSockets(server, services),
    presence,
    driver,
    logger: asDebugOnly(log),
    gracefullyShutdown: false,
  });
  // As a standalone matchmaker: the cluster places rooms, and knows which processes are alive.
  await matchMaker.accept(true);
  // Rooms let their heroes go at once, but would then wait for every seat that nobody came for to expire.
  started.defer(() => Promise.race([colyseus.gracefullyShutdown(false), setTimeout(ROOMS_CLOSE_MS)]));
  started.defer(() => {
    cluster.enter("leaving");
    server.close().closeAllConnections();
  });

  await once(server.listen(settings.port, settings.host), "listening");
  cluster.enter("serving");
  // Nobody takes from this feed, so the starting map stays ready, and a first visitor does not wait a second for it.
  started.adopt(new MapFeed(catalogue, settings.startMap, log), (feed) => feed.close()).prepare();
  const running = started.move();
  return { port: (server.address() as AddressInfo).port, services, stop: () => stopInTime(running, services) };
}

async function stopInTime(running: AsyncDisposableStack, { ledger, log }: Services): Promise<boolean> {
  await Promise.race([running.disposeAsync(), setTimeout(STOP_MS, undefined, { ref: false })]);
  const { unsaved } = ledger;
  if (unsaved > 0) log.error({ unsaved }, "Storage is down: these heroes lose their last steps, but no reward shown");
  return unsaved === 0;
}

/** Colyseus logs a stack for every bad message, which any client can send. Real faults reach the log by other ways. */
function asDebugOnly(log: Logger): Partial<Console> {
  const debug = (...parts: unknown[]): void => log.debug(parts.join(" "));
  return { debug, trace: debug, info: debug, warn: debug, error: debug };
}
