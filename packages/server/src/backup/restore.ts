import { mkdir } from "node:fs/promises";
import type { Readable } from "node:stream";
import { type Kysely, sql } from "kysely";
import { checkDatabaseUrl } from "../settings-check.ts";
import { migrate } from "../storage/database.ts";
import { SERVER_APPLICATION } from "../storage/postgres-dialect.ts";
import { faultOf, nameOf, openSession, type Store } from "../storage/store.ts";
import { migrations, TABLE_NAMES, type Tables } from "../storage/tables.ts";
import { BackupFault, type Page, readBackup } from "./backup-format.ts";
import { type Contents, counted } from "./contents.ts";

/** Heroes arrive in no order of their ids, so SQLite is far quicker while their index fits in its cache. */
const INDEX_CACHE_KB = 150_000;

/** A data folder's lock does the same for SQLite. */
async function refuseIfServed(postgres: Kysely<Tables>): Promise<void> {
  const { rows } = await sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${SERVER_APPLICATION}`.execute(postgres);
  if (rows.length > 0) throw new Error("a server is using it. Stop every server first.");
}

async function refuseIfFilled(database: Kysely<Tables>): Promise<void> {
  // A server makes its secrets by merely starting.
  for (const table of TABLE_NAMES.filter((name: string) => name !== "secrets")) {
    if (await database.selectFrom(table).select(sql.lit(1).as("one")).limit(1).executeTakeFirst()) {
      throw new Error(`it already holds ${table.replaceAll("_", " ")}. To discard all that it holds, add --replace.`);
    }
  }
}

/** Damage may look like rows that do not fit, so the rest is read even then: its checksum has the first word. */
async function fill(database: Kysely<Tables>, pages: AsyncIterable<Page>): Promise<void> {
  let refusal: unknown;
  for await (const { table, rows } of pages) {
    if (refusal) continue;
    try {
      await database.insertInto(table).values(rows).execute();
    } catch (error) {
      refusal = error;
    }
  }
  if (refusal) throw refusal;
}

/** Makes a store hold exactly what a backup does, or else leaves it as it was. */
export async function restore(input: Readable, store: Store, { replace }: { replace: boolean }): Promise<Contents> {
  checkDatabaseUrl(store.databaseUrl);
  const { migration, takenAt, pages } = await readBackup(input);
  if (!Object.hasOwn(migrations, migration))
    throw new BackupFault("it was written by a newer Surefoot. Upgrade first.");
  const contents: Contents = { store: nameOf(store), takenAt, rows: {} };
  try {
    if (!store.databaseUrl) await mkdir(store.dataFolder, { recursive: true });
    await using session = openSession(store, { isReadOnly: false });
    if (store.databaseUrl) await refuseIfServed(session);
    else await sql`pragma cache_size = ${sql.lit(-INDEX_CACHE_KB)}`.execute(session);
    await session.transaction().execute(async (database) => {
      await migrate(database);
      if (!replace) await refuseIfFilled(database);
      for (const table of [...TABLE_NAMES.toReversed(), "kysely_migration"]) {
        await database.schema.dropTable(table).execute();
      }
      // The rows go into the tables of their own day, and then through the migrations since.
      await migrate(database, migration);
      await fill(database, counted(pages, contents));
      await migrate(database);
    });
    return contents;
  } catch (error) {
    throw error instanceof BackupFault ? error : faultOf(store, error as Error);
  }
}
