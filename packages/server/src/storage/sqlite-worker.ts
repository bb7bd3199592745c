import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { workerData } from "piscina";

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

export type Result = { rows: unknown[] } | { error: string };

const MOST_STATEMENTS = 200;

let database: DatabaseSync | undefined;
const statements = new Map<string, StatementSync>();

/**
 * The exclusive lock keeps a second server out, and the system drops it when the process ends, however it ends.
 * Each commit is synced to the disk, as players are shown what it holds.
 */
function open(): DatabaseSync {
  const opened = new DatabaseSync(workerData.file);
  opened.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  opened.exec("BEGIN EXCLUSIVE; COMMIT");
  return opened;
}

function run(opened: DatabaseSync, { sql, parameters }: Query): unknown[] {
  if (statements.size > MOST_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? opened.prepare(sql);
  statements.set(sql, statement);
  return statement.all(...(parameters as SQLInputValue[]));
}

/** Runs queries in order, each with a result of its own. Several share one commit, and so one wait for the disk. */
export function runAll(queries: Query[]): Result[] {
  database ??= open();
  const opened = database;
  if (queries.length > 1) {
    try {
      opened.exec("BEGIN");
      const results = queries.map((query) => ({ rows: run(opened, query) }));
      opened.exec("COMMIT");
      return results;
    } catch {
      // Run one by one, the queries that are not at fault will succeed.
      if (opened.isTransaction) opened.exec("ROLLBACK");
    }
  }
  return queries.map((query) => {
    try {
      return { rows: run(opened, query) };
    } catch (error) {
      return { error: (error as Error).message };
    }
  });
}

export function close(): void {
  database?.close();
}
