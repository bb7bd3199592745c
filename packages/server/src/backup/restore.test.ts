import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { migrate, openDatabase } from "../storage/database.ts";
import { openSession } from "../storage/store.ts";
import { backUp } from "./back-up.ts";
import { restore } from "./restore.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-restore-"));
afterAll(() => rm(folder, { recursive: true }));

/** A data folder as the first release left it. */
async function firstReleaseWith(name) {
  const store = { dataFolder: join(folder, name) };
  await mkdir(store.dataFolder);
  await using session = openSession(store, { isReadOnly: false });
  await migrate(session, "001-heroes");
  await sql`
    insert into heroes values ('id', 3, ${name}, 1, 'valley', null, 'tab', null, 0, null, 9, '{}', '{}', 40, 5, 6)
  `.execute(session);
  return store;
}

async function backupOf(store) {
  const chunks = [];
  await backUp(store, async (bytes) => void chunks.push(bytes));
  return Buffer.concat(chunks);
}

async function heroesIn(store) {
  await using database = await openDatabase(store);
  return await database.selectFrom("heroes").selectAll().execute();
}

const old = await firstReleaseWith("梅");
const backup = await backupOf(old);
const edited = (from, to) => gzipSync(gunzipSync(backup).toString().replace(from, to));
const restoreFrom = (bytes, store, replace = false) => restore(Readable.from([bytes]), store, { replace });

test("an older release's backup ends up as its data folder does when the server upgrades it", async () => {
  const store = { dataFolder: join(folder, "new", "deep") };
  expect((await restoreFrom(backup, store)).rows).toEqual({ heroes: 1 });
  expect(await heroesIn(store)).toEqual(await heroesIn(old));
  expect(await heroesIn(store)).toMatchObject([{ name: "梅", experience: 40 }]);
});

test("a store keeps what it holds, until it is told to make way for a backup that is sound", async () => {
  const store = await firstReleaseWith("Kept");
  const withWrongChecksum = Buffer.concat([edited("epoch", "epock").subarray(0, -8), backup.subarray(-8)]);
  await expect(restoreFrom(backup, store)).rejects.toThrow("it already holds heroes");
  for (const [bytes, message] of [
    [backup.subarray(0, -1), "it is cut short"],
    [withWrongChecksum, "it is damaged"],
    [edited("001-heroes", "999-future"), "written by a newer Surefoot"],
    [edited('"table":"heroes"', '"table":"sqlite_schema"'), "it is damaged, at or before line 2"],
    [edited("epoch", "epock"), "no column named epock"],
  ]) {
    await expect(restoreFrom(bytes, store, true)).rejects.toThrow(message);
  }
  expect(await heroesIn(store)).toMatchObject([{ name: "Kept" }]);
  await restoreFrom(backup, store, true);
  expect(await heroesIn(store)).toMatchObject([{ name: "梅" }]);
});

test("a newer release's store is neither backed up in part nor replaced in part", async () => {
  const store = await firstReleaseWith("Newer");
  {
    await using database = await openDatabase(store);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(database);
  }
  await expect(backupOf(store)).rejects.toThrow("written by a newer Surefoot");
  await expect(restoreFrom(backup, store, true)).rejects.toThrow("written by a newer Surefoot");
});

test("over a ruined database, the message says what to do", async () => {
  await writeFile(join(folder, "surefoot.sqlite"), "ruined ".repeat(1000));
  await expect(restoreFrom(backup, { dataFolder: folder }, true)).rejects.toThrow("Move it away");
});
