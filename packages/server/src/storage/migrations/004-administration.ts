import type { Kysely } from "kysely";

/** A ban or a mute. */
export interface SanctionRow {
  id: string;
  kind: "ban" | "mute";
  /** The hero's public id. */
  hero_id: string | null;
  hero_name: string | null;
  address: string | null;
  reason: string;
  since_ms: number;
  until_ms: number | null;
}

/** Random values that all the processes of one server share, each made by the first that needs it. */
export interface SecretRow {
  name: string;
  value: string;
}

export async function createAdministration(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("sanctions")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("hero_id", "text")
    .addColumn("hero_name", "text")
    .addColumn("address", "text")
    .addColumn("reason", "text", (column) => column.notNull())
    .addColumn("since_ms", "bigint", (column) => column.notNull())
    .addColumn("until_ms", "bigint")
    .execute();
  await database.schema
    .createTable("secrets")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();
}
