import {
  type CompiledQuery,
  type Dialect,
  type Driver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { Piscina } from "piscina";
import { workerFile } from "../workers/pools.ts";
import { sharedDriver } from "./shared-driver.ts";
import type { Query, Result, SqliteAccess } from "./sqlite-worker.ts";

/** Node's SQLite is synchronous, so it runs on a thread of its own. */
function threadDriver(access: SqliteAccess): Driver {
  const thread = new Piscina({
    filename: workerFile("../storage/sqlite-worker"),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    workerData: access,
  });
  const waiting: { query: Query; answer(result: Result): void }[] = [];
  let isBusy = false;

  /** Queries that wait together travel together. */
  async function work(): Promise<void> {
    isBusy = true;
    while (waiting.length > 0) {
      const batch = waiting.splice(0);
      const results: Result[] = await thread
        .run(
          batch.map(({ query }) => query),
          { name: "runAll" },
        )
        .catch((error: Error) => batch.map(() => ({ error: error.message })));
      for (const [index, { answer }] of batch.entries()) answer(results[index]);
    }
    isBusy = false;
  }

  return sharedDriver({
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<{ rows: Row[] }> {
      const result = await new Promise<Result>((answer) => {
        waiting.push({ query: { sql, parameters }, answer });
        if (!isBusy) void work();
      });
      if ("error" in result) throw new Error(result.error);
      return result as { rows: Row[] };
    },
    async *streamQuery<Row>({ sql, parameters }: CompiledQuery, mostRows: number): AsyncGenerator<{ rows: Row[] }> {
      await thread.run({ sql, parameters }, { name: "openCursor" });
      for (let isLast = false; !isLast; ) {
        const rows: Row[] = await thread.run(mostRows, { name: "readCursor" });
        isLast = rows.length < mostRows;
        yield { rows };
      }
    },
    close: () => thread.run(undefined, { name: "close" }).finally(() => thread.destroy()),
  });
}

class ThreadAdapter extends SqliteAdapter {
  /** Everyone shares the one connection at once, which is why a running server uses no transactions. */
  override get supportsMultipleConnections(): boolean {
    return true;
  }

  /** So a crash cannot leave a migration half done. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(access: SqliteAccess): Dialect {
  return {
    createDriver: () => threadDriver(access),
    createAdapter: () => new ThreadAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
