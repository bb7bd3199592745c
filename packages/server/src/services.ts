import type { Logger } from "pino";
import type { HeroStore } from "./heroes/hero-store.ts";
import type { Ledger } from "./heroes/ledger.ts";
import type { MapCatalogue } from "./maps/map-catalogue.ts";
import type { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import type { TableDirectory } from "./tables/table-directory.ts";
import type { Pools } from "./workers/pools.ts";

/** What every room and route of one server shares. */
export interface Services {
  settings: Settings;
  log: Logger;
  pools: Pools;
  catalogue: MapCatalogue;
  database: Database;
  heroes: HeroStore;
  ledger: Ledger;
  metrics: Metrics;
  tables: TableDirectory;
}
