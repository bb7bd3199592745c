import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NO_PROGRESS } from "@surefoot/world";
import { Kysely, PGliteDialect } from "kysely";
import { expect, test } from "vitest";
import { HeroStore } from "../heroes/hero-store.ts";
import { migrate, openDatabase } from "../storage/database.ts";
import { Scoreboard } from "./scoreboard.ts";

test.each([
  ["SQLite", (dataFolder) => openDatabase({ dataFolder })],
  ["PostgreSQL", async () => new Kysely({ dialect: new PGliteDialect({ pglite: new PGlite() }) })],
])("on %s, a contest keeps each hero's best run, by moves and then by time", async (_, open) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "surefoot-scores-"));
  await using database = await open(folder.path);
  await migrate(database);
  const sheet = { health: 1, whereabouts: {}, progress: NO_PROGRESS };
  for (const heroId of ["a", "b", "c"]) {
    await new HeroStore(database).claim({ heroId, epoch: 1, name: "梅'--", look: 0, mapId: "yard", tab: "tab", sheet });
  }
  const scoreboard = new Scoreboard(database);
  const record = (heroId, moves, elapsedMs, contest = "eight") =>
    scoreboard.record(contest, heroId, { moves, steps: moves, elapsedMs });

  expect(await scoreboard.leaders("eight")).toEqual([]);
  expect([await record("a", 30, 100), await record("a", 22, 9000), await record("a", 22, 8000)]).toEqual([
    true,
    true,
    true,
  ]);
  expect([await record("a", 24, 10), await record("a", 22, 8000)]).toEqual([false, false]);
  await record("b", 22, 7000);
  await record("c", 20, 2 ** 40);
  await record("b", 1, 1, "another");
  expect(await scoreboard.leaders("eight")).toMatchObject([
    { heroId: "c", name: "梅'--", moves: 20 },
    { heroId: "b", name: "梅'-- (2)", moves: 22, elapsedMs: 7000 },
    { heroId: "a", name: "梅'-- (3)", moves: 22, elapsedMs: 8000 },
  ]);
});
