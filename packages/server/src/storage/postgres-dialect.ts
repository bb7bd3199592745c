import {
  type CompiledQuery,
  type Dialect,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from "kysely";
import { Client, type ClientConfig, Pool, TypeOverrides, types } from "pg";
import { type SharedConnection, sharedDriver } from "./shared-driver.ts";

/** The name under which PostgreSQL lists a running server's connections. */
export const SERVER_APPLICATION = "surefoot serve";

/** A database that has not answered in this time counts as down. */
const PATIENCE_MS = 5000;

/** A broken connection fails its own query. Unheard, its error event would end the process as well. */
function ignore(): void {}

function configFor(url: string): ClientConfig {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  return {
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types: parsers,
  };
}

function dialectOf(connection: SharedConnection): Dialect {
  return {
    createDriver: () => sharedDriver(connection),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (database) => new PostgresIntrospector(database),
  };
}

/** One connection with all the time that it needs, for migrating, backing up and restoring. */
export function postgresSession(url: string): Dialect {
  const client = new Client(configFor(url)).on("error", ignore);
  let connected: Promise<unknown> | undefined;
  return dialectOf({
    async executeQuery({ sql, parameters }) {
      connected ??= client.connect();
      await connected;
      return { rows: (await client.query(sql, [...parameters])).rows };
    },
    async *streamQuery({ sql, parameters }, mostRows) {
      await client.query(`declare reading cursor for ${sql}`, [...parameters]);
      for (let isLast = false; !isLast; ) {
        const { rows } = await client.query(`fetch ${mostRows} from reading`);
        isLast = rows.length < mostRows;
        yield { rows };
      }
      await client.query("close reading");
    },
    close: () => client.end(),
  });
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

/** A running server's connections, which are replaced as they break. */
export function postgresPool(url: string): Dialect {
  const pool = new Pool({
    ...configFor(url),
    application_name: SERVER_APPLICATION,
    // One stays open, by which `restore` sees that the database is in use.
    min: 1,
    query_timeout: PATIENCE_MS,
    statement_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return dialectOf({
    executeQuery: (query) => runOn(pool, query),
    streamQuery: () => {
      throw new Error("A server does not stream");
    },
    close: () => pool.end(),
  });
}
