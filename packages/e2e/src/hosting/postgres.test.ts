import { afterAll, beforeAll, expect, test } from "vitest";
import { freePort } from "../cluster/testing/daemon.ts";
import { startPostgres } from "../cluster/testing/postgres.ts";
import { startGame, surefoot } from "../testing/game.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

test("a database that is not there is named without its credentials", async () => {
  const place = `127.0.0.1:${await freePort()}/game`;
  const { code, stderr } = await surefoot(
    "serve",
    "--database-url",
    `postgres://ann:hunter2@${place}?password=hunter2`,
  );
  expect([code, stderr]).toEqual([
    1,
    `surefoot: PostgreSQL at ${place}: it does not answer. Start it, or correct --database-url.\n`,
  ]);
});

describeWith(["PostgreSQL"], "a real PostgreSQL", () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  test("is migrated once by servers that start together", async () => {
    const games = await Promise.all([1, 2, 3].map(() => startGame("--database-url", postgres.url)));
    const replies = await Promise.all(games.map(({ url }) => fetch(`${url}api/leaderboards`)));
    await Promise.all(games.map((game) => game.stop()));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  test("counts as down while it is frozen, never applies a write late, and is found again after a crash", async () => {
    const server = await serveMaps({ "yard.tmj": yardWith(["spawn", 3, 3]) }, { databaseUrl: postgres.url });
    const { database } = server.services;
    const write = (name) => database.insertInto("secrets").values({ name, value: "test" }).execute();
    await write("before");
    postgres.freeze();
    await expect(write("given up on")).rejects.toThrow("timeout");
    postgres.thaw();
    await write("thawed");
    await postgres.halt();
    await expect(write("halted")).rejects.toThrow();
    await postgres.start();
    await write("restarted");
    const rows = await database.selectFrom("secrets").select("name").where("value", "=", "test").execute();
    await server.stop();
    expect(rows.map(({ name }) => name)).toEqual(["before", "thawed", "restarted"]);
  });
});
