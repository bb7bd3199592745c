import { CloseCode } from "@colyseus/sdk";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bearing, from, tallyStatuses } from "../testing/admin.ts";
import { ADMIN_TOKEN } from "../testing/game.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { routesOf, statusOf } from "../testing/routes.ts";
import { postTables, sitFromTitle, takeSeat } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

let server;
function serveWith(settings) {
  beforeAll(async () => {
    server = await serveMaps({ "yard.tmj": yardWith(["spawn", 2, 2]) }, settings);
  });
  afterAll(() => server.stop());
}

const get = (path, headers) => fetch(server.url + path, { headers });
const forged = (index) => ({
  ...from(`198.51.${index >> 8}.${index & 255}`),
  "x-real-ip": `198.51.100.${index & 255}`,
});

describe("with no proxy named", () => {
  serveWith({});

  test("a class of forty plays and sits down at a table from one address", async () => {
    const pupils = await Promise.all(Array.from({ length: 40 }, () => joinAsPlayer(server.url)));
    const seats = await Promise.all(pupils.map(({ key }) => sitFromTitle(server.url, "tiles", key)));
    expect(new Set(seats.map(({ room }) => room.sessionId)).size).toBe(40);
    await Promise.all([...pupils, ...seats].map(({ room }) => room.leave()));
  });

  test("a forged X-Forwarded-For passes no limit, and the admin passes them all", async () => {
    const joins = await tallyStatuses(1200, (index) => postJoin(server.url, { name: "" }, forged(index)));
    const tables = await tallyStatuses(600, (index) => postTables(server.url, {}, forged(index)));
    expect([joins, tables]).toEqual([
      { 400: 1160, 429: 40 },
      { 400: 560, 429: 40 },
    ]);
    const calls = await tallyStatuses(4200, (index) => get("api/nothing", forged(index)));
    expect(calls).toEqual({ 404: 6000 - 1880, 429: 80 });
    expect((await get("healthz", {})).status).toBe(200);
    expect((await postJoin(server.url, {}, bearing(ADMIN_TOKEN))).status).toBe(200);
  });

  test("wrong tokens on any route lock the token out, but not an admin who has signed in", async () => {
    const { pass } = await (await get("api/admin/session", bearing(ADMIN_TOKEN))).json();
    const guess = (path) => (index) => get(path, { ...bearing(`guess-${index}`), ...forged(index) });
    expect(await tallyStatuses(10, guess("healthz"))).toEqual({ 200: 10 });
    expect(await tallyStatuses(30, guess("metrics"))).toEqual({ 401: 10, 429: 20 });
    expect((await get("metrics", bearing(ADMIN_TOKEN))).status).toBe(429);
    expect((await get("metrics", bearing(pass))).status).toBe(200);
  });
});

describe("with one place in a world, behind a proxy", () => {
  serveWith({ maxPlayers: 1, maxPrivateRooms: 0, trustProxy: "loopback" });

  test("pages that keep trying while it is full use up none of their address's heroes or private parties", async () => {
    const join = (body) => () => postJoin(server.url, body, from("192.0.2.1"));
    expect((await join({})()).status).toBe(200);
    expect(await tallyStatuses(410, join({}))).toEqual({ 503: 410 });
    expect(await tallyStatuses(130, join({ party: "start-private" }))).toEqual({ 503: 130 });
    expect((await join({ map: "valley" })()).status).toBe(200);
  });

  test("an address has 800 sockets at most, though its seats were reserved from elsewhere", async () => {
    const school = from("192.0.2.2");
    const reserve = (index, headers) => postTables(server.url, { game: ["tiles", "huarong"][index % 2] }, headers);
    const sit = async (index) => takeSeat(server.url, await (await reserve(index, forged(index))).json(), school);
    const seated = [];
    while (seated.length < 800) seated.push(await sit(seated.length));
    await expect(
      sit(800).then(
        ({ closed }) => closed,
        ({ code }) => code,
      ),
    ).resolves.toBe(CloseCode.WITH_ERROR);
    expect((await reserve(0, school)).status).toBe(429);
    await seated.pop().room.leave();
    await until(async () => (await reserve(0, school)).status === 200);
    await Promise.all(seated.map(({ room }) => room.leave()));
  });
});

describe("with a password, behind a proxy", () => {
  serveWith({ password: "open 42", trustProxy: "loopback" });

  const offer = (password, headers = {}) =>
    fetch(`${server.url}api/password`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ password }),
    });
  const cookieOf = ({ headers }) => ({ cookie: `theme=dark; ${headers.get("set-cookie").split(";")[0]}` });

  test("an outsider gets the pages and the health check, and nothing else", async () => {
    const open = [];
    for (const route of await routesOf(server.url)) if ((await statusOf(server.url, route)) !== 401) open.push(route);
    expect(open).toEqual(["GET /healthz", "GET /admin/", "GET /editor/", "POST /api/password"]);
    expect((await get("", {})).status).toBe(200);
    expect(await (await postJoin(server.url, {})).json()).toEqual({ error: "password" });
  });

  test("the password, as any keyboard types it, gives a cookie that opens worlds and tables and no more", async () => {
    expect((await offer("Open 42")).status).toBe(401);
    const granted = await offer("ｏｐｅｎ　４２ ", { "x-forwarded-proto": "https" });
    expect(granted.headers.get("set-cookie")).toMatch(/^surefoot-\w+=\w{64}; Max-Age.*HttpOnly; Secure; SameSite=Lax$/);
    const { cookie } = cookieOf(granted);
    expect((await postJoin(server.url, {}, { cookie })).status).toBe(200);
    expect((await postTables(server.url, { game: "tiles" }, { cookie })).status).toBe(200);
    expect((await postJoin(server.url, {}, { cookie: cookie.slice(0, -1) })).status).toBe(401);
    expect((await get("metrics", { cookie, ...bearing(cookie.split("=").at(-1)) })).status).toBe(401);
  });

  test("the admin needs no password", async () => {
    expect((await postJoin(server.url, { bot: { run: "run" } }, bearing(ADMIN_TOKEN))).status).toBe(200);
    expect((await get("api/maps", cookieOf(await get("api/admin/session", bearing(ADMIN_TOKEN))))).status).toBe(200);
  });

  test("a class may mistype it, a guesser is stopped, and neither shuts out those who are in or elsewhere", async () => {
    const school = (index) => from(`198.51.100.${index & 255}, 192.0.2.1`);
    expect(await tallyStatuses(120, (index) => offer("wrong", school(index)))).toEqual({ 401: 120 });
    expect(await tallyStatuses(40, (index) => offer("open 42", school(index)))).toEqual({ 204: 40 });
    const cookie = cookieOf(await offer("open 42", school(0)));
    expect(await tallyStatuses(50, (index) => offer("wrong", school(index)))).toEqual({ 401: 30, 429: 20 });
    expect((await offer("open 42", school(0))).status).toBe(429);
    expect((await postJoin(server.url, {}, { ...cookie, ...school(0) })).status).toBe(200);
    expect((await offer("open 42", from("192.0.2.2"))).status).toBe(204);
  });
});
