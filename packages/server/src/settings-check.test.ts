import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkSettings } from "./settings-check.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-settings-"));
const file = join(folder, "file");
await writeFile(file, "");
afterAll(() => rm(folder, { recursive: true }));

const cluster = {
  redisUrl: "rediss://:hush@cache:6380/2",
  databaseUrl: "postgresql://me:hush@store/game?sslmode=require",
  node: "game-1",
  adminToken: "0123456789abcdef",
};
const check = (settings) => checkSettings({ dataFolder: join(folder, "new/data"), ...settings });

test.each([
  {},
  cluster,
  { databaseUrl: "postgres:///game?host=/run/postgresql" },
  { trustProxy: "loopback, 10.0.0.0/8 fd00::/8;192.0.2.1," },
  { password: "芝麻 开门", mapsFolder: folder },
])("%j is accepted", (settings) => expect(check(settings)).resolves.toBeUndefined());

test.each([
  [{ adminToken: "hush" }, /SUREFOOT_ADMIN_TOKEN must hold at least 16/],
  [{ adminToken: "hush hush hush hush" }, /SUREFOOT_ADMIN_TOKEN may hold only/],
  [{ password: "  " }, /--password is blank/],
  [{ password: "hush".repeat(51) }, /--password is longer than 200/],
  [{ password: "hush-hush-hush-hush", adminToken: "hush-hush-hush-hush" }, /--password is the admin token/],
  [{ databaseUrl: "mysql://me:hush@store/game" }, /--database-url must be a URL such as postgres:/],
  [{ databaseUrl: "postgres://me:hush#1@store/game" }, /--database-url .* percent-encoded/],
  [{ ...cluster, redisUrl: "cache:6379" }, /--redis-url must be a URL/],
  [{ ...cluster, databaseUrl: undefined }, /--redis-url needs --database-url/],
  [{ ...cluster, node: undefined }, /--redis-url needs --node/],
  [{ ...cluster, node: "../a" }, /--node takes/],
  [{ ...cluster, adminToken: undefined }, /--redis-url needs SUREFOOT_ADMIN_TOKEN/],
  [{ node: "a" }, /--node .* needs --redis-url/],
  ...["true", "1", "nginx", "10.0.0.0/33", "0.0.0.0/0"].map((trustProxy) => [{ trustProxy }, /--trust-proxy takes/]),
  [{ mapsFolder: join(folder, "none") }, /--maps .*none cannot be read: no such folder/],
  [{ mapsFolder: file }, /--maps .*file cannot be read: not a directory/],
  [{ dataFolder: file }, /--data .*file cannot be written: it is a file/],
  [{ dataFolder: join(file, "data") }, /--data .* cannot be written: not a directory/],
])("%j is refused, by a message that repeats no secret", async (settings, cause) => {
  const { message } = await check(settings).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).not.toContain("hush");
});
