import type { Logger } from "pino";
import type { Warden } from "../admin/warden.ts";
import type { Metrics } from "../metrics.ts";
import type { LayoutShelf } from "./layout-shelf.ts";
import type { Scoreboard } from "./scoreboard.ts";
import type { SolverDesk } from "./solver-desk.ts";
import type { Table } from "./table.ts";

/** What all the tables of one server share. */
export interface House {
  log: Logger;
  metrics: Metrics;
  warden: Warden;
  solver: SolverDesk;
  scoreboard: Scoreboard;
  shelf: LayoutShelf;
  /** Tells a hero's world room of a win, and gives whether the hero was there to earn it. */
  credit(place: NonNullable<Table["place"]>, heroId: string): Promise<boolean>;
  /** The table's room is closing, so the next guest needs a new one. */
  vacate(table: Table): void;
}
