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
import type { Query } from "./sqlite-worker.ts";

/** Node's SQLite is synchronous, so it runs on a thread of its own. Kysely lends the one connection out in turn. */
function threadDriver(file: string): Driver {
  const thread = new Piscina({
    filename: workerFile("../storage/sqlite-worker"),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    workerData: { file },
  });
  const connection: DatabaseConnection = {
    executeQuery: async ({ sql, parameters }) => ({
      rows: await thread.run({ sql, parameters } satisfies Query, { name: "query" }),
    }),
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

/** SQLite changes its schema inside transactions too, so a crash cannot leave a migration half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => threadDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
