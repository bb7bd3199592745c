import { hash } from "node:crypto";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPostgres } from "../cluster/testing/postgres.ts";
import { bearing } from "../testing/admin.ts";
import { ADMIN_TOKEN, startGame, surefoot } from "../testing/game.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { yardWith } from "../testing/test-server.ts";
import { spawnSurefoot } from "./testing/command.ts";
import { dumpOf, type StoreOption, seedHeroes } from "./testing/stores.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-backup-"));
afterAll(() => rm(folder, { recursive: true }));
const sqlite = (name): StoreOption => ["--data", join(folder, name)];

const SEEDED = 10_000;
const BOTS = 40;
const original = sqlite("original");
const backup = join(folder, "original.backup");
const image = await readFile(join(import.meta.dirname, "../../../../docs/screenshot.png"));
const imagePath = `assets/${hash("sha256", image)}`;
let veteran;

const admin = (game, path, init = {}) =>
  fetch(`${game.url}api/admin/${path}`, { ...init, headers: bearing(ADMIN_TOKEN) });

async function put(game, path, body) {
  const reply = await admin(game, path, { method: "PUT", body });
  expect(reply.ok, await reply.text()).toBe(true);
}

async function succeed(...args) {
  const { code, stdout, stderr } = await surefoot(...args, "--json");
  expect([code, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

async function expectRefusal(args, words) {
  const { code, stdout, stderr } = await surefoot(...args);
  expect([code, stdout, stderr]).toEqual([1, "", expect.stringMatching(/^surefoot: .*\n$/)]);
  expect(stderr).toContain(words);
}

beforeAll(async () => {
  const game = await startGame(...original);
  await put(game, imagePath, image);
  await put(game, "maps/yard", yardWith(["spawn", 3, 3, {}, "院子"]));
  veteran = await joinAsPlayer(game.url, { name: "梅'\\", map: "yard" });
  await game.stop();
  seedHeroes(original[1], SEEDED);
  await succeed("backup", backup, ...original);
});

/** Backs up a server full of bots, and changes its heroes and maps when the backup has begun but cannot finish. */
async function expectSnapshotUnderLoad(source: StoreOption, target: StoreOption) {
  const file = join(await mkdtemp(join(folder, "load-")), "backup");
  const game = await startGame(...source, "--start-map", "yard");
  await using running = new AsyncDisposableStack();
  running.defer(game.stop);
  using bots = spawnSurefoot("loadtest", game.url, "--players", `${BOTS}`, "--seconds", "120");
  await once(bots.stderr, "data");
  const map = await (await admin(game, "maps/yard")).text();
  const before = await dumpOf(source);
  const backingUp = spawnSurefoot("backup", "-", ...source);
  const ended = once(backingUp, "exit");
  await once(backingUp.stdout, "readable");
  await put(game, "maps/too-late", yardWith(["spawn", 4, 4]));
  await joinAsPlayer(game.url, { name: "Too late" });
  await expectRefusal(["restore", backup, "--replace", ...source], "server is using");
  expect(backingUp.exitCode).toBe(null);
  await pipeline(backingUp.stdout, createWriteStream(file));
  expect(await ended).toEqual([0, null]);

  expect((await succeed("restore", file, "--replace", ...target)).rows.heroes).toBe(1 + SEEDED + BOTS);
  const after = await dumpOf(target);
  const atRest = (dump) => ({ ...dump, heroes: dump.heroes.filter((row) => /Seeded|梅/.test(row)) });
  expect(atRest(after)).toEqual(atRest(before));
  const restored = await startGame(...target);
  running.defer(restored.stop);
  expect(await joinAsPlayer(restored.url, { key: veteran.key })).toMatchObject({
    key: veteran.key,
    map: { id: "yard" },
  });
  expect(await (await admin(restored, "maps/yard")).text()).toBe(map);
  expect(image.equals(await (await admin(restored, imagePath)).bytes())).toBe(true);
}

test("a backup taken under load restores to the heroes and maps of one moment", async () => {
  await succeed("restore", backup, ...sqlite("busy"));
  await expectSnapshotUnderLoad(sqlite("busy"), sqlite("after-busy"));
});

test("a backup is private and dated, replaces no file unasked, and leaves nothing behind when it fails", async () => {
  const shelf = await mkdtemp(join(folder, "shelf-"));
  const { file, bytes, rows } = await succeed("backup", shelf, ...original);
  expect(file).toMatch(/surefoot-\d{4}-\d\d-\d\dT\d{6}Z\.backup$/);
  expect(rows).toMatchObject({ heroes: SEEDED + 1, map_versions: 1 });
  expect(await stat(file)).toMatchObject({ size: bytes, mode: 0o100600 });
  await writeFile(file, "dear");
  await expectRefusal(["backup", file, ...original], `${file} exists`);
  await expectRefusal(["backup", file, "--overwrite", ...sqlite("mistyped")], "nothing is stored there");
  expect([await readFile(file, "utf8"), (await readdir(shelf)).length]).toEqual(["dear", 1]);
  await expectRefusal(["restore", file, ...original], `${file}: it is damaged, or was not written by`);
  await expectRefusal(["restore", join(shelf, "missing"), ...original], "no such file");
});

describeWith(["PostgreSQL"], "with PostgreSQL", () => {
  let postgres;
  let store: StoreOption;
  beforeAll(async () => {
    postgres = await startPostgres();
    store = ["--database-url", postgres.url];
  });
  afterAll(() => postgres.stop());

  test("every row moves there from SQLite and back, and a restore that fails changes none", async () => {
    const rows = await dumpOf(original);
    const [cut, moved] = [join(folder, "cut.backup"), join(folder, "moved.backup")];
    await writeFile(cut, (await readFile(backup)).subarray(0, 300_000));
    await succeed("restore", backup, ...store);
    await expectRefusal(["restore", backup, ...store], "it already holds heroes");
    await expectRefusal(["restore", cut, "--replace", ...store], `${cut}: it is cut short`);
    expect(await dumpOf(store)).toEqual(rows);
    await succeed("backup", moved, ...store);
    await succeed("restore", moved, ...sqlite("back"));
    expect(await dumpOf(sqlite("back"))).toEqual(rows);
  });

  test("a backup fails, and says why, when the database goes away in the middle of it", async () => {
    await succeed("restore", backup, "--replace", ...store);
    const backingUp = spawnSurefoot("backup", "-", ...store);
    const ended = once(backingUp, "exit");
    const complaint = text(backingUp.stderr);
    await once(backingUp.stdout, "readable");
    await postgres.halt();
    backingUp.stdout.resume();
    expect([await ended, await complaint]).toEqual([
      [1, null],
      expect.stringMatching(/^surefoot: PostgreSQL at .*onnection.*\n$/),
    ]);
    await postgres.start();
  });

  test("a backup taken under load is of one moment too", async () => {
    await succeed("restore", backup, "--replace", ...store);
    await expectSnapshotUnderLoad(store, sqlite("after-postgres"));
  });
});
