import { refuseForStorage } from "../refusal.ts";
import type { Database } from "../storage/database.ts";

/** Files by the SHA-256 of their bytes. */
export type Files = Map<string, Uint8Array>;

const HASHES_PER_QUERY = 1000;

/** The texts, tilesets and images of published maps, each kept once however many versions use it. */
export class FileStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** In bytes, of those that are stored. */
  async sizesOf(hashes: string[]): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    for (let first = 0; first < hashes.length; first += HASHES_PER_QUERY) {
      const rows = await this.#database
        .selectFrom("map_files")
        .select((query) => ["hash", query.fn<number>("length", ["bytes"]).as("size")])
        .where("hash", "in", hashes.slice(first, first + HASHES_PER_QUERY))
        .execute()
        .catch(refuseForStorage);
      for (const { hash, size } of rows) sizes.set(hash, size);
    }
    return sizes;
  }

  /** Those that are stored. They come one at a time, so that no save of a hero waits for them all. */
  async read(hashes: Iterable<string>): Promise<Files> {
    const files: Files = new Map();
    for (const hash of hashes) {
      const row = await this.#database
        .selectFrom("map_files")
        .selectAll()
        .where("hash", "=", hash)
        .executeTakeFirst()
        .catch(refuseForStorage);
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
        .execute()
        .catch(refuseForStorage);
    }
  }
}
