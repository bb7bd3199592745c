import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Kysely } from "kysely";
import { Migrator } from "kysely/migration";
import { migrations } from "./migrations.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";
import type { Tables } from "./tables.ts";

export type Database = Kysely<Tables>;

/** Opens the data folder's database, for this process alone, and brings it up to date. */
export async function openDatabase(dataFolder: string): Promise<Database> {
  await mkdir(dataFolder, { recursive: true });
  const file = join(dataFolder, "surefoot.sqlite");
  const database = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  const { error } = await new Migrator({
    db: database,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  if (!error) return database;
  await database.destroy();
  const { message } = error as Error;
  if (message.includes("database is locked")) {
    throw new Error(`Another server is using the data folder ${dataFolder}. Stop it, or choose another with --data.`);
  }
  throw new Error(
    `${file}: ${message.includes("previously executed migration") ? "it was written by a newer Surefoot" : message}`,
  );
}
