import type { Kysely } from "kysely";

/** A published map's text, tileset or image. It is written before any version names it, and never changed. */
export interface MapFileRow {
  /** The SHA-256 of `bytes`, in hexadecimal. */
  hash: string;
  bytes: Uint8Array;
}

/** The highest number of an id says what is live. Its key lets only one of two rival publishers take that number. */
export interface MapVersionRow {
  map_id: string;
  number: number;
  published_at_ms: number;
  /** JSON, or null where what was published has been withdrawn. */
  contents: string | null;
}

export async function createPublishedMaps(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("map_files")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .execute();
  await database.schema
    .createTable("map_versions")
    .addColumn("map_id", "text", (column) => column.notNull())
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("published_at_ms", "bigint", (column) => column.notNull())
    .addColumn("contents", "text")
    .addPrimaryKeyConstraint("map_versions_key", ["map_id", "number"])
    .execute();
}
