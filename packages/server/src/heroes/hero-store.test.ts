import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NO_PROGRESS } from "@surefoot/world";
import { Kysely, PGliteDialect, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { migrate, openDatabase } from "../storage/database.ts";
import { HeroStore } from "./hero-store.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-store-"));
afterAll(() => rm(folder, { recursive: true }));

async function openPostgres() {
  const database = new Kysely({ dialect: new PGliteDialect({ pglite: new PGlite() }) });
  await migrate(database);
  return database;
}

const sheetWith = (experience) => ({
  health: 7,
  whereabouts: { landing: "门" },
  progress: { ...NO_PROGRESS, experience, bag: { coin: 3 } },
});
const recordOf = (heroId, changes = {}) => ({
  heroId,
  epoch: 1,
  name: "Robert'); drop table heroes;--",
  look: 2,
  mapId: "山谷",
  roomId: "room",
  tab: "tab",
  party: undefined,
  botRun: undefined,
  sheet: sheetWith(0),
  ...changes,
});

describe.each([
  ["SQLite", () => openDatabase({ dataFolder: join(folder, "heroes") })],
  ["PostgreSQL", openPostgres],
])("on %s", (_, open) => {
  let database;
  let store: HeroStore;
  beforeAll(async () => {
    database = await open();
    store = new HeroStore(database);
  });
  afterAll(() => database.destroy());

  test("a record comes back as it went in", async () => {
    const record = recordOf("a", { party: { id: "p", isPrivate: true } });
    expect(await store.claim(record)).toBe(true);
    expect([await store.find("a"), await store.find("nobody")]).toEqual([record, undefined]);
    expect(await store.membersOf("p")).toEqual([record]);
  });

  test("of claims made at once exactly one wins, and it keeps the progress that was stored", async () => {
    await store.claim(recordOf("b", { sheet: sheetWith(40) }));
    const claims = await Promise.all(["x", "y", "z"].map((tab) => store.claim(recordOf("b", { epoch: 2, tab }))));
    expect(claims.filter(Boolean)).toHaveLength(1);
    expect(await store.find("b")).toMatchObject({ epoch: 2, sheet: { progress: { experience: 40 } } });
  });

  test("experience past the largest integer holds up no batch, and is kept whole", async () => {
    await store.claim(recordOf("great", { botRun: "unranked" }));
    await store.save([{ claim: { heroId: "great", epoch: 1 }, sheet: sheetWith(2 ** 32) }]);
    expect((await store.find("great"))?.sheet).toEqual(sheetWith(2 ** 32));
  });

  test("a batch writes the sheets whose claims are good, and no others", async () => {
    await Promise.all([store.claim(recordOf("c")), store.claim(recordOf("d"))]);
    await store.claim(recordOf("d", { epoch: 2 }));
    const good = await store.save(["c", "d"].map((heroId) => ({ claim: { heroId, epoch: 1 }, sheet: sheetWith(900) })));
    expect(good).toEqual([{ heroId: "c", epoch: 1 }]);
    expect([(await store.find("c"))?.sheet, (await store.find("d"))?.sheet]).toEqual([sheetWith(900), sheetWith(0)]);
  });

  test("leaderboards tell equal names apart and leave bots out, and a run's bots can be deleted", async () => {
    await store.claim(recordOf("e", { name: "Ann", sheet: sheetWith(5000) }));
    await store.claim(recordOf("f", { name: "ＡＮＮ", sheet: sheetWith(4000) }));
    await store.claim(recordOf("g", { name: "Bot", botRun: "run", sheet: sheetWith(9000) }));
    const leaders = (await store.leaders("experience")).slice(0, 2);
    expect(leaders.map(({ name, score }) => [name, score])).toEqual([
      ["Ann", 5000],
      ["ＡＮＮ (2)", 4000],
    ]);
    expect([await store.deleteBots("run"), await store.find("g")]).toEqual([1, undefined]);
  });
});

test("a database from a newer release is refused, not rewritten", async () => {
  const database = await openDatabase({ dataFolder: join(folder, "newer") });
  await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(database);
  await database.destroy();
  await expect(openDatabase({ dataFolder: join(folder, "newer") })).rejects.toThrow("written by a newer Surefoot");
});
