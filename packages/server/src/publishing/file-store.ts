import type { Database } from "../storage/database.ts";

/** Files by the SHA-256 of their bytes. */
export type Files = Map<string, Uint8Array>;

/** The texts, tilesets and images of published maps, each kept once however many versions use it. */
export class FileStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** In bytes, of those that are stored. */
  async sizesOf(hashes: string[]): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    for (const hash of hashes) {
      const row = await this.#database
        .selectFrom("map_files")
        .select((query) => query.fn<number>("length", ["bytes"]).as("size"))
        .where("hash", "=", hash)
        .executeTakeFirst();
      if (row) sizes.set(hash, row.size);
    }
    return sizes;
  }

  /** Those that are stored. They come one at a time, so that no save of a hero waits for them all. */
  async read(hashes: Iterable<string>): Promise<Files> {
    const files: Files = new Map();
    for (const hash of hashes) {
      const row = await this.#database.selectFrom("map_files").selectAll().where("hash", "=", hash).executeTakeFirst();
      if (row) files.set(hash, row.bytes);
    }
    return files;
  }

  async write(files: Files): Promise<void> {
    const stored = await this.sizesOf([...files.keys()]);
    for (const [hash, bytes] of files) {
      if (stored.has(hash)) continue;
      await this.#database
        .insertInto("map_files")
        .values({ hash, bytes })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}
