import { join } from "node:path";
import { Kysely } from "kysely";
import { postgresSession } from "./postgres-dialect.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";
import type { Tables } from "./tables.ts";

/** Where heroes and maps are kept: in PostgreSQL if there is a URL, and otherwise in the data folder's SQLite file. */
export interface Store {
  dataFolder: string;
  databaseUrl?: string | undefined;
}

export const sqliteFileOf = ({ dataFolder }: Store): string => join(dataFolder, "surefoot.sqlite");

/** For messages, so without the user, the password or any parameter. */
export function nameOf(store: Store): string {
  if (!store.databaseUrl) return sqliteFileOf(store);
  const { host, pathname } = new URL(store.databaseUrl);
  // A slash in a password makes the password look like a port and a path.
  return pathname.includes("@") ? "PostgreSQL" : `PostgreSQL at ${host}${pathname}`;
}

/** One connection, which may use transactions. A data folder admits one writer, and readers beside it. */
export function openSession(store: Store, { isReadOnly }: { isReadOnly: boolean }): Kysely<Tables> {
  const { databaseUrl } = store;
  const dialect = databaseUrl ? postgresSession(databaseUrl) : sqliteDialect({ file: sqliteFileOf(store), isReadOnly });
  return new Kysely({ dialect });
}

/** The libraries' words for the faults that a host can mend, and ours. */
const EXPLANATIONS: [RegExp, string][] = [
  [/previously executed migration/, "it was written by a newer Surefoot"],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|connection timeout/, "it does not answer. Start it, or correct --database-url."],
  [/client password must be/, "it wants a password. Give one in --database-url or in PGPASSWORD."],
  [/disk I\/O error/, "the disk is full, or failing."],
  [/not a database|disk image is malformed/, "it is damaged. Move it away, with its -wal file, and restore a backup."],
];

/** Says what went wrong with a store, to the person who runs it. */
export function faultOf(store: Store, { message, code }: NodeJS.ErrnoException): Error {
  if (message.includes("database is locked")) {
    return new Error(
      `Another server is using the data folder ${store.dataFolder}. Stop it, or choose another with --data.`,
    );
  }
  const explanation = EXPLANATIONS.find(([words]) => words.test(`${code} ${message}`))?.[1];
  return new Error(`${nameOf(store)}: ${explanation ?? message}`);
}
