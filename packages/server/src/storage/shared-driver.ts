import { CompiledQuery, type DatabaseConnection, type Driver } from "kysely";

export interface SharedConnection extends DatabaseConnection {
  close(): Promise<void>;
}

/** A driver that hands everyone the same connection at once. A transaction is sound only for someone who runs alone. */
export function sharedDriver(connection: SharedConnection): Driver {
  const run = async (sql: string): Promise<void> => void (await connection.executeQuery(CompiledQuery.raw(sql)));
  return {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => run("begin"),
    commitTransaction: () => run("commit"),
    // A full disk or a lost connection has rolled back already, and that is the error to report.
    rollbackTransaction: () => run("rollback").catch(() => {}),
    destroy: () => connection.close(),
  };
}
