import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { workerData } from "piscina";

export interface SqliteAccess {
  file: string;
  isReadOnly: boolean;
}

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

export type Result = { rows: unknown[] } | { error: string };

const MOST_STATEMENTS = 200;
const BUSY_MS = 2000;

const { file, isReadOnly }: SqliteAccess = workerData;
let lock: DatabaseSync | undefined;
let database: DatabaseSync | undefined;
let cursor: Iterator<unknown>;
const statements = new Map<string, StatementSync>();

/**
 * A lock on a second file keeps out other writers but lets a backup read, and the system drops it when the process
 * ends, however it ends. Each commit is synced to the disk, as players are shown what it holds.
 */
function open(): DatabaseSync {
  const opened = new DatabaseSync(file, { readOnly: isReadOnly, timeout: BUSY_MS });
  if (isReadOnly) return opened;
  lock = new DatabaseSync(`${file}-lock`);
  lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  opened.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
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

export function openCursor({ sql, parameters }: Query): void {
  database ??= open();
  cursor = database.prepare(sql).iterate(...(parameters as SQLInputValue[]));
}

export function readCursor(mostRows: number): unknown[] {
  const rows: unknown[] = [];
  while (rows.length < mostRows) {
    const { done, value } = cursor.next();
    if (done) break;
    rows.push(value);
  }
  return rows;
}

export function close(): void {
  database?.close();
  lock?.close();
}
