import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  type QueryResult,
} from "kysely";
import { Pool, type PoolConfig, TypeOverrides, types } from "pg";
import Cursor from "pg-cursor";
import { sharedDriver } from "./shared-driver.ts";

/** The name under which PostgreSQL lists a running server's connections. */
export const SERVER_APPLICATION = "surefoot serve";

/** A database that has not answered in this time counts as down. */
const PATIENCE_MS = 5000;

function createPool(url: string, config: PoolConfig): Pool {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types: parsers,
    ...config,
  });
  // A broken connection fails its own query and is replaced. Unheard, these events would end the process as well.
  const ignore = (): void => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** One connection with all the time that it needs, for migrating, backing up and restoring. */
export function postgresSession(url: string): Dialect {
  return new PostgresDialect({ pool: createPool(url, { application_name: "surefoot", max: 1 }), cursor: Cursor });
}

/**
 * A write that timed out may still reach the database, after later ones. So it is committed only once it has answered:
 * then it holds its rows, and can no longer be overtaken.
 */
async function runOn<Row>(pool: Pool, { sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
  const mayWrite = query.kind !== "SelectQueryNode";
  const client = await pool.connect();
  let isSound = false;
  try {
    if (mayWrite) await client.query("begin");
    const { rows } = await client.query(sql, [...parameters]);
    if (mayWrite) await client.query("commit");
    isSound = true;
    return { rows };
  } finally {
    client.release(!isSound);
  }
}

/** A running server's connections. */
export function postgresPool(url: string): Dialect {
  const pool = createPool(url, {
    application_name: SERVER_APPLICATION,
    // One stays open, by which `restore` sees that the database is in use.
    min: 1,
    query_timeout: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  const connection: DatabaseConnection = {
    executeQuery: (query) => runOn(pool, query),
    streamQuery: () => {
      throw new Error("A server does not stream");
    },
  };
  return new (class extends PostgresDialect {
    override createDriver(): Driver {
      return sharedDriver(connection, () => pool.end());
    }
  })({ pool });
}
