import { existsSync } from "node:fs";
import { type Kysely, sql, type TableMetadata } from "kysely";
import { checkDatabaseUrl } from "../settings-check.ts";
import { faultOf, nameOf, openSession, type Store, sqliteFileOf } from "../storage/store.ts";
import { migrations, TABLE_NAMES, type Tables } from "../storage/tables.ts";
import { BackupFault, type Output, type Page, writeBackup } from "./backup-format.ts";
import { type Contents, counted } from "./contents.ts";

/** A page is restored by one statement, which SQLite allows 32,766 values. */
const ROWS_PER_PAGE = 500;

const NOTHING_STORED = "nothing is stored there. Give the same --data or --database-url as to the server.";

async function* pagesOf(snapshot: Kysely<Tables>, tables: TableMetadata[]): AsyncGenerator<Page> {
  for (const table of TABLE_NAMES) {
    // A store that an older release left lacks the newer tables.
    const columns = tables.find(({ name }) => name === table)?.columns;
    if (!columns) continue;
    const mostRows = columns.some(({ dataType }) => dataType === "bytea") ? 1 : ROWS_PER_PAGE;
    const rows: Page["rows"] = [];
    for await (const row of snapshot.selectFrom(table).selectAll().stream(mostRows)) {
      if (rows.push(row) === mostRows) yield { table, rows: rows.splice(0) };
    }
    if (rows.length > 0) yield { table, rows };
  }
}

async function writeSnapshot(snapshot: Kysely<Tables>, contents: Contents, output: Output): Promise<void> {
  const tables = await snapshot.introspection.getTables();
  if (!tables.some(({ name }) => name === "heroes")) throw new Error(NOTHING_STORED);
  const { rows } = await sql<{ name: string }>`select max(name) as name from kysely_migration`.execute(snapshot);
  const migration = rows[0].name;
  if (!Object.hasOwn(migrations, migration)) throw new Error("it was written by a newer Surefoot");
  await writeBackup({ migration, takenAt: contents.takenAt }, counted(pagesOf(snapshot, tables), contents), output);
}

/** Writes all that a store held at one moment. Servers may go on using it, and it is not changed. */
export async function backUp(store: Store, output: Output): Promise<Contents> {
  checkDatabaseUrl(store.databaseUrl);
  const contents: Contents = { store: nameOf(store), takenAt: new Date().toISOString(), rows: {} };
  try {
    if (!store.databaseUrl && !existsSync(sqliteFileOf(store))) throw new Error(NOTHING_STORED);
    await using session = openSession(store, { isReadOnly: true });
    await session.transaction().execute(async (snapshot) => {
      // SQLite's transactions always read one moment.
      if (store.databaseUrl) await sql`set transaction isolation level repeatable read`.execute(snapshot);
      await writeSnapshot(snapshot, contents, output);
    });
    return contents;
  } catch (error) {
    throw error instanceof BackupFault ? error : faultOf(store, error as Error);
  }
}
