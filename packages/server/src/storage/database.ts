import { mkdir } from "node:fs/promises";
import { Kysely } from "kysely";
import { Migrator } from "kysely/migration";
import { postgresPool } from "./postgres-dialect.ts";
import { faultOf, openSession, type Store } from "./store.ts";
import { migrations, type Tables } from "./tables.ts";

/** It has no transactions: whatever must be atomic is one statement. */
export type Database = Omit<Kysely<Tables>, "transaction" | "startTransaction">;

/** Runs the migrations that are due, up to the named one or else all. Processes that start together take turns. */
export async function migrate(database: Kysely<Tables>, last?: string): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => migrations } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw error;
}

/** Opens a store for a server, and brings it up to date. */
export async function openDatabase(store: Store): Promise<Database> {
  if (!store.databaseUrl) await mkdir(store.dataFolder, { recursive: true });
  const session = openSession(store, { isReadOnly: false });
  await migrate(session).catch(async (error: Error) => {
    await session.destroy();
    throw faultOf(store, error);
  });
  if (!store.databaseUrl) return session;
  await session.destroy();
  return new Kysely({ dialect: postgresPool(store.databaseUrl) });
}
