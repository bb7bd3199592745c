import { CompiledQuery, type DatabaseConnection, type Driver } from "kysely";

/** A driver that hands everyone the same connection at once. A transaction is sound only for someone who runs alone. */
export function sharedDriver(connection: DatabaseConnection, destroy: () => Promise<void>): Driver {
  const run = (sql: string) => async (): Promise<void> => void (await connection.executeQuery(CompiledQuery.raw(sql)));
  return {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: run("begin"),
    commitTransaction: run("commit"),
    rollbackTransaction: run("rollback"),
    destroy,
  };
}
