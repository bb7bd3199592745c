import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { Piscina } from "piscina";
import { workerFile } from "../workers/pools.ts";
import type { Query, Result } from "./sqlite-worker.ts";

/** Node's SQLite is synchronous, so it runs on a thread of its own. */
function threadDriver(file: string): Driver {
  const thread = new Piscina({
    filename: workerFile("../storage/sqlite-worker"),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    workerData: { file },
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

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<{ rows: Row[] }> {
      const result = await new Promise<Result>((answer) => {
        waiting.push({ query: { sql, parameters }, answer });
        if (!isBusy) void work();
      });
      if ("error" in result) throw new Error(result.error);
      return result as { rows: Row[] };
    },
    streamQuery: () => {
      throw new Error("Streaming is not supported");
    },
  };
  const run = (sql: string) => async (): Promise<void> => void (await connection.executeQuery(CompiledQuery.raw(sql)));
  return {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: run("begin"),
    commitTransaction: run("commit"),
    rollbackTransaction: run("rollback"),
    destroy: () => thread.run(undefined, { name: "close" }).finally(() => thread.destroy()),
  };
}

class ThreadAdapter extends SqliteAdapter {
  /** Everyone shares the one connection at once, which is why only migrations, which run alone, use transactions. */
  override get supportsMultipleConnections(): boolean {
    return true;
  }

  /** So a crash cannot leave a migration half done. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => threadDriver(file),
    createAdapter: () => new ThreadAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
