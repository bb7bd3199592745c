import type { Logger } from "pino";
import type { Warden } from "./admin/warden.ts";
import type { Broadcasts } from "./cluster/backbone.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { HeroStore } from "./heroes/hero-store.ts";
import type { Ledger } from "./heroes/ledger.ts";
import type { MapCatalogue } from "./maps/map-catalogue.ts";
import type { Metrics } from "./metrics.ts";
import type { PublishedMaps } from "./publishing/published-maps.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import type { TableDirectory } from "./tables/table-directory.ts";
import type { Pools } from "./workers/pools.ts";

/** What every room and route of one server shares. */
export interface Services {
  settings: Settings;
  log: Logger;
  cluster: Cluster;
  presence: Broadcasts;
  pools: Pools;
  published: PublishedMaps;
  catalogue: MapCatalogue;
  database: Database;
  heroes: HeroStore;
  ledger: Ledger;
  metrics: Metrics;
  warden: Warden;
  tables: TableDirectory;
}
