import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import pg from "pg";

/** A store as the command line names it. */
export type StoreOption = ["--data" | "--database-url", string];

async function query([option, place]: StoreOption, sql: string) {
  if (option === "--data") {
    using sqlite = new DatabaseSync(join(place, "surefoot.sqlite"));
    return sqlite.prepare(sql).all();
  }
  const postgres = new pg.Client(place);
  await postgres.connect();
  return (await postgres.query(sql).finally(() => postgres.end())).rows;
}

/** Every row of every table, read by none of the game's code, in a form that is the same for both databases. */
export async function dumpOf(store: StoreOption): Promise<Record<string, string[]>> {
  const tables = await query(
    store,
    store[0] === "--data"
      ? "select name from sqlite_schema where type = 'table'"
      : "select tablename as name from pg_tables where schemaname = 'public'",
  );
  const textOf = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value?.toString());
  const dump = {};
  for (const { name } of tables.filter(({ name }) => !name.startsWith("kysely"))) {
    const rows = await query(store, `select * from ${name}`);
    dump[name] = rows.map((row) => JSON.stringify(Object.values(row).map(textOf))).sort();
  }
  return dump;
}

/** Adds heroes called "Seeded N" to a data folder, each like its first hero but for its id, name and scores. */
export function seedHeroes(dataFolder: string, count: number) {
  using sqlite = new DatabaseSync(join(dataFolder, "surefoot.sqlite"));
  const own = {
    id: "lower(hex(randomblob(32)))",
    tab: "lower(hex(randomblob(16)))",
    name: "'Seeded ' || n",
    experience: "n * 7 % 5000",
    hunted: "n * 11 % 300",
    coins: "n * 13 % 900",
  };
  const columns = Object.keys(sqlite.prepare("select * from heroes").get()!);
  sqlite.exec(`
    pragma cache_size = -500000;
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
    insert into heroes select ${columns.map((column) => own[column] ?? column)} from numbers, (select * from heroes limit 1)`);
}
