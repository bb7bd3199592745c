import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { EXPULSION_CODES } from "@surefoot/protocol";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { askAdmin, from } from "../testing/admin.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { postTables, sitAt, sitFromTitle } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const MAPS = {
  "yard.tmj": yardWith(["spawn", 2, 2], ["puzzle", 3, 2, { game: "tiles" }, "bench"]),
  "torn.tmj": '{ "type": "map", ',
};
const dataFolder = await mkdtemp(join(tmpdir(), "surefoot-data-"));
const start = () => serveMaps(MAPS, { dataFolder, trustProxy: "loopback" });
let server;
beforeAll(async () => {
  server = await start();
});
afterEach(async () => {
  for (const { id } of await ask("GET", "sanctions")) await ask("DELETE", `sanctions/${id}`);
  for (const { id } of (await ask("GET", "players")).players) await ask("POST", "kicks", { player: id });
});
afterAll(async () => {
  await server.stop();
  await rm(dataFolder, { recursive: true });
});

const ask = (method, path, body?) => askAdmin(server.url, method, path, body);
const enter = (name, body?) => joinAsPlayer(server.url, { name, ...body });
const impose = (kind, { hero: { id, name } }, more?) => ask("POST", "sanctions", { kind, hero: { id, name }, ...more });

/** Whether a line reaches the listener. The room answers in order, so a later request's answer settles it. */
async function isHeard(speaker, listener, text) {
  speaker.room.send("chat", { channel: "room", text });
  await speaker.nowMs();
  await listener.nowMs();
  return listener.heard.chat.some((line) => line.text === text);
}

test("rooms, players, readings and broken maps are listed, and no key or invitation is", async () => {
  const [ann, bob] = [await enter("Ann"), await enter("Bob", { party: "start-private" })];
  await sitAt(server.url, ann, "bench");
  await sitFromTitle(server.url, "huarong");
  const list = await ask("GET", "players");
  expect(list.players).toMatchObject([
    { venue: { game: "huarong" } },
    { id: ann.hero.id, name: "Ann", level: 1, address: "127.0.0.1", venue: { mapId: "yard" } },
    { name: "Bob", venue: { isPrivate: true } },
  ]);
  expect(await ask("GET", "players?search=BO")).toMatchObject({ total: 1, players: [{ name: "Bob" }] });
  const overview = await until(async () => {
    const read = await ask("GET", "overview");
    return read.nodes[0].readings.at(-1)?.players === 2 && read;
  });
  const [{ rooms, readings }] = overview.nodes;
  expect(rooms.map(({ game, players }) => [game, players])).toEqual([
    [undefined, 1],
    [undefined, 1],
    ["tiles", 1],
    ["huarong", 1],
  ]);
  for (const value of Object.values(readings.at(-1))) expect(value).toBeGreaterThan(0);
  expect((await ask("GET", `overview?sinceMs=${Date.now() + 60_000}`)).nodes[0].readings).toEqual([]);
  expect((await ask("GET", "map-problems"))[0]).toMatchObject({
    severity: "error",
    message: expect.stringContaining("torn.tmj"),
  });
  for (const secret of [ann.key, bob.party.invite.split("-")[0]]) {
    expect(JSON.stringify([list, overview])).not.toContain(secret);
  }
});

test("an announcement reaches worlds and tables as it was typed", async () => {
  const listeners = [await enter("Ann"), await sitFromTitle(server.url, "tiles")];
  const text = "<b>下课了</b> {{name}} $t(close)";
  expect(await ask("POST", "announcements", { text })).toEqual({ told: 2 });
  await until(() => listeners.every(({ heard }) => heard.host.length > 0));
  for (const { heard } of listeners) expect(heard.host).toEqual([{ type: "announcement", text }]);
});

test("a kick says why, closes the hero's world and table, keeps its place, and lets it come back", async () => {
  const [ann, bob] = [await enter("Ann"), await enter("Bob")];
  const table = await sitAt(server.url, ann, "bench");
  await ann.go(4, 4);
  await ann.arrival();
  expect(await ask("POST", "kicks", { player: ann.hero.id, reason: "Lunch" })).toEqual({ closed: 2 });
  expect([await ann.closed, await table.closed]).toEqual([EXPULSION_CODES.kicked, EXPULSION_CODES.kicked]);
  expect(ann.heard.host).toEqual([{ type: "kicked", reason: "Lunch" }]);
  expect((await ask("GET", `players?search=${ann.hero.id}`)).players).toMatchObject([{ leftMs: expect.any(Number) }]);
  expect(await (await enter("Ann", { key: ann.key })).arrival()).toEqual({ x: 4, y: 4 });
  expect(bob.heard.host).toEqual([]);
});

test("a muted hero is told, and is not heard until the mute is lifted", async () => {
  const [ann, bob] = [await enter("Ann"), await enter("Bob")];
  const { id } = await impose("mute", ann, { minutes: 10, reason: "Shouting" });
  expect([await isHeard(ann, bob, "one"), await isHeard(bob, ann, "two")]).toEqual([false, true]);
  const told = { type: "muted", reason: "Shouting", remainingMs: expect.closeTo(600_000, -5) };
  expect(ann.heard.host).toEqual([told, told]);
  expect([await ask("DELETE", `sanctions/${id}`), await ask("DELETE", `sanctions/${id}`)]).toEqual([
    { lifted: true },
    { lifted: false },
  ]);
  expect(await isHeard(ann, bob, "three")).toBe(true);
  expect(ann.heard.host.at(-1)).toEqual({ type: "unmuted" });
});

test("a banned hero is kept from worlds and tables, even with a seat in hand, and its classmates are not", async () => {
  const [ann, bob] = [await enter("Ann"), await enter("Bob")];
  const { seat } = await (await postTables(server.url, { game: "tiles", key: ann.key })).json();
  await impose("ban", ann, { reason: "Cheating" });
  expect(await ann.closed).toBe(EXPULSION_CODES.banned);
  await expect(new Client(server.url).consumeSeatReservation(seat)).rejects.toMatchObject({
    code: EXPULSION_CODES.banned,
  });
  for (const response of [
    await postJoin(server.url, { key: ann.key, name: "Not Ann" }, from("192.0.2.9")),
    await postTables(server.url, { game: "tiles", key: ann.key }),
  ]) {
    expect([response.status, await response.json()]).toEqual([403, { error: "banned", reason: "Cheating" }]);
  }
  expect(await isHeard(await enter("Cy"), bob, "hello")).toBe(true);
});

test("a banned address is sent out and kept out, over the whole of an IPv6 household's range", async () => {
  const ann = await enter("Ann");
  const { seat } = await (await postTables(server.url, { game: "tiles" })).json();
  const guest = await new Client(server.url, { headers: from("2001:db8:0:1::5") }).consumeSeatReservation(seat);
  guest.onMessage("*", () => {});
  const closed = new Promise((resolve) => guest.onLeave(resolve));
  const [{ address }] = (await ask("GET", "players?search=2001:db8")).players;
  await ask("POST", "sanctions", { kind: "ban", address });
  expect(await closed).toBe(EXPULSION_CODES.banned);
  const statusFrom = async (forwarded) => (await postJoin(server.url, {}, from(forwarded))).status;
  expect(await statusFrom("2001:DB8:0:ff::1")).toBe(403);
  expect(await statusFrom("192.0.2.1, 2001:db8::2")).toBe(403);
  expect(await statusFrom("2001:db8:0:100::1")).toBe(200);
  expect(await ann.go(4, 4)).toBe("ok");
});

test("a ban ends by itself", async () => {
  const ann = await enter("Ann");
  await impose("ban", ann, { minutes: 0.005 });
  await until(async () => (await postJoin(server.url, { key: ann.key })).ok);
  expect(await ask("GET", "sanctions")).toEqual([]);
});

test.each([
  ["sanctions", { kind: "ban" }, /hero, an address/],
  ["sanctions", { kind: "ban", address: "10.0.0.0/8" }, /address/],
  ["sanctions", { kind: "ban", address: "10.0.0.1", minuts: 5 }, /minuts/],
  ["sanctions", { kind: "ban", address: "10.0.0.1", minutes: 0 }, /minutes/],
  ["announcements", { text: " \u0000 " }, /text/],
])("%s %j is refused with the cause", async (path, body, cause) => {
  expect(await ask("POST", path, body)).toEqual({ error: "bad-request", message: expect.stringMatching(cause) });
});

test("bans and mutes outlast a restart", async () => {
  const [ann, bob] = [await enter("Ann"), await enter("Bob")];
  const imposed = [await impose("ban", ann, { minutes: 60 }), await impose("mute", bob)];
  await server.stop();
  server = await start();
  expect((await postJoin(server.url, { key: ann.key })).status).toBe(403);
  expect(await isHeard(await enter("Bob", { key: bob.key }), await enter("Cy"), "hello")).toBe(false);
  expect(await ask("GET", "sanctions")).toEqual(expect.arrayContaining(imposed));
});
