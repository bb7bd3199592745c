import type { Kysely } from "kysely";

export interface HeroRow {
  /** The SHA-256 of the hero's key, which is itself kept nowhere. */
  id: string;
  epoch: number;
  name: string;
  look: number;
  map_id: string;
  room_id: string | null;
  tab: string;
  party_id: string | null;
  party_private: number;
  bot_run: string | null;
  health: number;
  /** JSON, as is the next. */
  whereabouts: string;
  progress: string;
  /** Copies from `progress`, for the leaderboards to sort by. */
  experience: number;
  hunted: number;
  coins: number;
}

export async function createHeroes(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("heroes")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("look", "integer", (column) => column.notNull())
    .addColumn("map_id", "text", (column) => column.notNull())
    .addColumn("room_id", "text")
    .addColumn("tab", "text", (column) => column.notNull())
    .addColumn("party_id", "text")
    .addColumn("party_private", "integer", (column) => column.notNull())
    .addColumn("bot_run", "text")
    .addColumn("health", "integer", (column) => column.notNull())
    .addColumn("whereabouts", "text", (column) => column.notNull())
    .addColumn("progress", "text", (column) => column.notNull())
    .addColumn("experience", "integer", (column) => column.notNull())
    .addColumn("hunted", "integer", (column) => column.notNull())
    .addColumn("coins", "integer", (column) => column.notNull())
    .execute();
  for (const column of ["party_id", "experience", "hunted", "coins"]) {
    await database.schema.createIndex(`heroes_by_${column}`).on("heroes").column(column).execute();
  }
}
