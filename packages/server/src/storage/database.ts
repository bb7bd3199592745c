import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Kysely } from "kysely";
import { Migrator } from "kysely/migration";
import { sqliteDialect } from "./sqlite-dialect.ts";
import type { Tables } from "./tables.ts";
import { migrations } from "./tables.ts";

/** It has no transactions: whatever must be atomic is one statement. */
export type Database = Omit<Kysely<Tables>, "transaction" | "startTransaction">;

export async function migrate(database: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error) throw error;
}

/** Opens the data folder's database, for this process alone, and brings it up to date. */
export async function openDatabase(dataFolder: string): Promise<Database> {
  await mkdir(dataFolder, { recursive: true });
  const file = join(dataFolder, "surefoot.sqlite");
  const database = new Kysely<Tables>({ dialect: sqliteDialect({ file, isReadOnly: false }) });
  await migrate(database).catch(async ({ message }: Error) => {
    await database.destroy();
    if (message.includes("database is locked")) {
      throw new Error(`Another server is using the data folder ${dataFolder}. Stop it, or choose another with --data.`);
    }
    const isNewer = message.includes("previously executed migration");
    throw new Error(`${file}: ${isNewer ? "it was written by a newer Surefoot" : message}`);
  });
  return database;
}
