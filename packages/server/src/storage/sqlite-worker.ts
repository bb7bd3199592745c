import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { workerData } from "piscina";

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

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

export function query({ sql, parameters }: Query): unknown[] {
  database ??= open();
  if (statements.size > MOST_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  return statement.all(...(parameters as SQLInputValue[]));
}

export function close(): void {
  database?.close();
}
